import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function status(page: Page): Locator {
  return page.getByRole("status");
}

/** Found by `aria-label` alone, as a search by role is slow among two hundred cells. */
export function grid(page: Page, name: string): Locator {
  return page.locator(`[role="grid"][aria-label="${name}"]`);
}

export function cell(page: Page, gridName: string, coordinate: string): Locator {
  return grid(page, gridName).locator(`[aria-label^="${coordinate},"]`);
}

/** A point of the Bagh-Chal board. */
export function point(page: Page, coordinate: string): Locator {
  return cell(page, "Board", coordinate);
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
}

export async function chooseFromMenu(page: Page, item: string): Promise<void> {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(item).click();
}

/** Unfolds the rules on a game's page. */
export async function openRules(page: Page): Promise<void> {
  await page.locator(".setup-rules summary").click();
  await page.locator(".setup-rules fieldset").first().waitFor();
}

/** On a game's page. */
export async function chooseLevel(page: Page, strength: number): Promise<void> {
  await page.getByLabel("Level").selectOption(String(strength));
}

/** A headless browser never hides a tab, so this tells the page that it has. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** No axe-core violation in the page as it stands, light or dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
    // The legacy mode saves opening a blank page for each run, and differs only for frames of other origins.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${colorScheme} ${page.url()}`).toEqual([]);
  }
}

/** Nothing sticks out sideways; with `whole`, nothing needs scrolling at all. */
export async function expectFit(page: Page, extent: "width" | "whole"): Promise<void> {
  const beyond = await page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { right: scrollWidth - clientWidth, below: scrollHeight - clientHeight };
  });
  expect(beyond.right, `width of ${page.url()}`).toBeLessThanOrEqual(0);
  if (extent === "whole") expect(beyond.below, `height of ${page.url()}`).toBeLessThanOrEqual(0);
}
