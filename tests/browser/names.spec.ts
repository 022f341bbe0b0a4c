import type { Page } from "@playwright/test";
import { expect, openRules, test } from "./harness";

// Scripts that drive the page know only its fixed names, and look for them loosely: in part, and in any case.
// Playwright refuses to act on a search with two results, so each step here shows that a name finds one thing.

const press = (page: Page, name: string) => page.getByRole("button", { name }).click();
const expectStatus = (page: Page, text: string) => expect(page.getByRole("status")).toContainText(text);

async function start(page: Page, game: string, opponent: string, ...options: string[]): Promise<void> {
  await page.goto("/");
  await page.getByText(game).click();
  await page.getByText(opponent).click();
  if (options.length > 0) await openRules(page);
  for (const option of options) await page.getByLabel(option, { exact: true }).check();
  await press(page, "Play");
}

async function giveUp(page: Page): Promise<void> {
  await press(page, "Resign");
  await expect(page.getByRole("dialog")).toBeVisible();
  await press(page, "Resign");
}

test("each fixed name finds one thing through a match by link", async ({ page, anotherBrowser }) => {
  await start(page, "Bagh-Chal", "A friend online", "Goats", "2");
  const friend = await anotherBrowser();
  await friend.goto(await page.getByLabel("Invite link").inputValue());
  await expect(page.getByRole("status")).not.toContainText(/your turn/i);
  await press(friend, "Join");
  await expectStatus(page, "Your turn");
  await expect(friend.getByRole("status")).not.toContainText(/your turn/i);
  await page.getByLabel("Board").getByLabel("c3").click();
  await expect(friend.getByRole("grid", { name: "Board" }).getByRole("gridcell", { name: "c3, goat" })).toBeVisible();
  await expectStatus(friend, "Your turn");
  await expect(page.getByRole("status")).not.toContainText(/your turn/i);

  for (const onward of ["Next round", "Rematch"]) {
    await giveUp(page);
    await expectStatus(page, "You lose");
    await expectStatus(friend, "You win");
    await press(page, onward);
    await expect(friend.getByRole("button", { name: "Decline" })).toBeVisible();
    await friend.getByText(onward).click();
  }
  await expect(page.getByText("Round 1 of 2")).toBeVisible();
});

test("each fixed name finds one thing through a round against a bot", async ({ page }) => {
  await start(page, "Sea Battle", "A bot");
  await expect(page.getByLabel("Your sea")).toBeVisible();
  await press(page, "Shuffle");
  await press(page, "Ready");
  await expectStatus(page, "Your turn");
  await page.getByLabel("Opponent's sea").getByLabel("B7").click();
  await expect(page.getByLabel("Opponent's sea").getByLabel(/B7, (miss|hit|sunk)/)).toBeVisible();
  await giveUp(page);
  await expectStatus(page, "You lose");
  for (const name of ["Your sea", "Opponent's sea"]) await expect(page.getByRole("grid", { name })).toBeVisible();
  await press(page, "Rematch");
  await expect(page.getByRole("button", { name: "Ready" })).toBeVisible();
});
