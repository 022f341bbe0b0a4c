import type { Locator, Page } from "@playwright/test";
import { button } from "./pages";
import { sit, type Ticket } from "./rooms";

/** The rows of the home page's list. */
export function rows(page: Page): Locator {
  return page.getByRole("region", { name: "Your games" }).getByRole("listitem");
}

/** Makes these seats the player's, by their private links, and goes to the home page. */
export async function hold(page: Page, tickets: Ticket[], base = ""): Promise<void> {
  for (const ticket of tickets) await sit(page, ticket, base);
  await page.goto(`${base}/`);
}

/** Gives the link that "Add a device" makes. */
export async function deviceLink(page: Page, base = ""): Promise<string> {
  await page.goto(`${base}/me`);
  await button(page, "Add a device").click();
  const link = await page.getByLabel("Your link").inputValue();
  await button(page, "Close").click();
  return link;
}

/** Opens a dialog of the player's page and confirms it, after which every tab starts afresh. */
export async function leaveBy(page: Page, opener: string, action: string): Promise<void> {
  await button(page, opener).click();
  await Promise.all([page.waitForEvent("load"), button(page.getByRole("dialog"), action).click()]);
}
