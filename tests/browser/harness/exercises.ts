import { expect, type Page } from "@playwright/test";
import { button, status } from "./pages";

/** Taps each cell or point of a move such as `B7` or `a1-c3`. */
export async function tapMove(page: Page, move: string): Promise<void> {
  for (const name of move.split("-")) await page.locator(`[role="gridcell"][aria-label^="${name},"]`).click();
}

/** Asks for the answer of the lesson's step or the puzzle on the page, and plays it to the end. */
export async function solveWithHelp(page: Page): Promise<void> {
  await button(page, "Show me").click();
  const told = /^\s*(?:(?:Play|Tap) (\S+)\.$|Well done!)/;
  for (let played: string | undefined; ; ) {
    if (played) await expect(status(page)).not.toHaveText(new RegExp(`(Play|Tap) ${played}\\.$`));
    await expect(status(page)).toHaveText(told);
    played = (await status(page).innerText()).match(told)?.[1];
    if (!played) return;
    await tapMove(page, played);
  }
}
