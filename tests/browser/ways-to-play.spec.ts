import type { Page } from "@playwright/test";
import {
  button,
  cell,
  chooseLevel,
  expect,
  expectFit,
  grid,
  openRules,
  point,
  resign,
  setHidden,
  status,
  test,
} from "./harness";

function labels(page: Page, containing: string): Promise<(string | null)[]> {
  return page
    .locator(`[role="gridcell"][aria-label*="${containing}"]`)
    .evaluateAll((cells) => cells.map((found) => found.ariaLabel));
}

test("two taps start a game against a bot, and a reload loses nothing", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Sea Battle" }).click();
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await button(page, "Play").click();
  await expect(status(page)).toHaveText("Place your ships");
  await expectFit(page, "whole");
  const dealt = await labels(page, "ship");
  await button(page, "Shuffle").click();
  await expect.poll(() => labels(page, "ship")).not.toEqual(dealt);
  const shuffled = await labels(page, "ship");
  await page.reload();
  await expect.poll(() => labels(page, "ship")).toEqual(shuffled);

  await button(page, "Ready").click();
  await expect(status(page)).toHaveText("Your turn");
  await cell(page, "Opponent's sea", "B7").click();
  await expect(cell(page, "Opponent's sea", "B7")).toHaveAttribute("aria-label", /miss|hit|sunk/);
  await page.reload();
  await expect(status(page)).toHaveText("Your turn");
  await expect(cell(page, "Opponent's sea", "B7")).toHaveAttribute("aria-label", /miss|hit|sunk/);
});

test("the settings reach the room, and are remembered for next time", async ({ page }) => {
  await page.goto("/bagh-chal");
  await chooseLevel(page, 2);
  await openRules(page);
  const bottomOf = (element: Element) => element.getBoundingClientRect().bottom;
  const overlap = async () =>
    (await page.getByRole("group", { name: "Rounds" }).evaluate(bottomOf)) -
    ((await button(page, "Play").boundingBox())?.y ?? 0);
  await expect.poll(overlap).toBeLessThan(0);
  const chosen = ["Goats", "2", "5+5"].map((name) => page.getByRole("radio", { name, exact: true }));
  for (const option of chosen) await option.check();
  await button(page, "Play").click();
  await expect(page.getByText("Round 1 of 2")).toBeVisible();
  await expect(page.getByText("Tigers · Bot · Easy")).toBeVisible();
  await expect(page.getByRole("timer").last()).toHaveText("5:00");
  await expectFit(page, "whole");

  await point(page, "c3").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, goat");
  await expect(status(page)).toHaveText("Your turn");
  await button(page, "Take back").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, empty");
  await resign(page);
  await button(page, "Next round").click();
  await expect(page.getByText("Goats · Bot · Easy")).toBeVisible();

  await page.goto("/bagh-chal");
  await expect(page.getByLabel("Level")).toHaveValue("2");
  await expect(page.locator("summary")).toHaveText("Rules 2 rounds");
  await openRules(page);
  for (const option of chosen) await expect(option).toBeChecked();
});

test("on one device no fleet is in the page behind the curtain, after a reload, Back or a hidden page", async ({
  page,
}) => {
  async function expectCurtainFor(name: string) {
    await expect(status(page)).toHaveText(`Hand the device to ${name}`);
    await expect(page.locator('[role="grid"]')).toHaveCount(0);
    await expect(page.getByText("Describe the board")).toHaveCount(0);
  }
  await page.goto("/sea-battle");
  await page.getByText("Two on this device").click();
  await page.getByLabel("One name").fill("Asha");
  await button(page, "Play").click();
  await expectCurtainFor("Asha");
  await button(page, "I am Asha").click();
  await button(page, "Ready").evaluate((ready: HTMLElement) => [ready.click(), ready.click()]);

  await expectCurtainFor("Player 2");
  await button(page, "I am Player 2").click();
  await expect(grid(page, "Your sea")).toBeVisible();
  const fleet = await labels(page, "ship");
  await setHidden(page, true);
  await setHidden(page, false);
  await expectCurtainFor("Player 2");
  await button(page, "I am Player 2").click();
  await page.reload();
  await expectCurtainFor("Player 2");
  for (const leave of [() => page.getByRole("link", { name: "Chautari" }).click(), () => page.goto("/healthz")]) {
    await button(page, "I am Player 2").click();
    await leave();
    await page.goBack();
    await expectCurtainFor("Player 2");
  }
  await button(page, "I am Player 2").click();
  await expect.poll(() => labels(page, "ship")).toEqual(fleet);
  await button(page, "Ready").click();
  await expect(status(page)).toHaveText(/^(Asha|Player 2)'s turn$/);
  await page.reload();
  await expect(page.locator('[role="grid"]')).toHaveCount(2);
  expect(await labels(page, "ship")).toEqual([]);
});

test("on one device a shot stays in view, with taps ignored, until the next player takes over", async ({ page }) => {
  await page.clock.install();
  await page.goto("/sea-battle");
  await page.getByText("Two on this device").click();
  await openRules(page);
  await page.getByRole("group", { name: "After a hit" }).getByRole("radio").last().check();
  await button(page, "Play").click();
  for (const name of ["I am Player 1", "Ready", "I am Player 2", "Ready"]) await button(page, name).click();
  await expect(status(page)).toContainText("'s turn");
  const next = (await status(page).innerText()).includes("1") ? 2 : 1;
  const target = (coordinate: string) => page.locator(`[aria-label^="${coordinate},"]`).first();

  await target("A1").click();
  await expect(target("A1")).toHaveAttribute("aria-label", /miss|hit|sunk/);
  await page.clock.runFor(5_000);
  await target("J10").click();
  await expect(status(page)).toHaveText(`Hand the device to Player ${next}`);
  await button(page, `I am Player ${next}`).click();
  await expect(status(page)).toHaveText(`Player ${next}'s turn`);
  await page.reload();
  await expect(status(page)).toHaveText(`Player ${next}'s turn`);
  await expect(page.locator('[aria-label$=", miss"], [aria-label$=", hit"], [aria-label$=", sunk"]')).toHaveCount(1);
});

test("two bots play a whole match for whoever watches, across a reload", async ({ page }) => {
  await page.goto("/sea-battle");
  await openRules(page);
  await page.getByLabel("Quick").check();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await button(page, "Watch bots").click();
  await expect(page.getByText("You are watching.")).toBeVisible();
  await page.reload();
  await expect(status(page)).toHaveText(/^Maina [12] wins the match$/, { timeout: 120_000 });
  await expect(page.getByText("Round 3 of 3")).toBeVisible();
});
