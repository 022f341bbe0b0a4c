import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { puzzleOf } from "../../web-client/src/screens/learn/daily";
import { button, expect, expectAccessible, expectFit, point, status, test } from "./harness";
import { expectKept } from "./harness/device";
import { solveWithHelp, tapMove } from "./harness/exercises";

function puzzlesOf<Puzzle>(game: string): Puzzle[] {
  return JSON.parse(readFileSync(new URL(`../../web-client/src/games/${game}/puzzles.json`, import.meta.url), "utf8"));
}

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });

for (const [game, steps] of Object.entries({ "sea-battle": 7, "bagh-chal": 8 })) {
  test(`the lesson of ${game} is offered once, and each step fits a phone and can be solved`, async ({ page }) => {
    await page.goto(`/${game}`);
    await link(page, /five-minute lesson/).click();
    for (let step = 1; step <= steps; step++) {
      await expect(page.getByRole("heading", { level: 1 })).toContainText(`step ${step} of ${steps}`);
      await solveWithHelp(page);
      await expectFit(page, "whole");
      if (step === steps) await expectAccessible(page);
      await link(page, "Next").click();
    }
    await button(page, "Play a bot").click();
    await expect(page).toHaveURL(/\/r\//);
    await page.goto(`/${game}`);
    await expect(link(page, /^Lessons?$/)).toBeVisible();
    await expect(link(page, /five-minute lesson/)).toHaveCount(0);
  });
}

test("a wrong move in Bagh-Chal is punished on the board and taken back, and an illegal one explained", async ({
  page,
}) => {
  await page.goto("/bagh-chal/lesson?step=4");
  await tapMove(page, "c2");
  await expect(status(page)).toHaveText("That point is taken.");
  await tapMove(page, "a3");
  await expect(status(page)).toHaveText("Not that one. The tiger on c1 takes c2.");
  await expect(point(page, "c2")).toHaveAccessibleName("c2, empty");
  await button(page, "Try again").click();
  await expect(point(page, "a3")).toHaveAccessibleName("a3, empty");
  await tapMove(page, "c3");
  await expect(status(page)).toContainText("Well done!");
});

test("a lesson is done once each step is played, and leads to the next", async ({ page }) => {
  await page.goto("/bagh-chal/course");
  await link(page, "The centre").click();
  await link(page, "Skip").click();
  await tapMove(page, "a1-b1");
  await expect(status(page)).toContainText("Now no goat can be caught in time.");
  await button(page, "Try again").click();
  await solveWithHelp(page);
  await link(page, "Next").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("step 3 of 3");
  await tapMove(page, "b4-c3");
  await link(page, "Next").click();
  await link(page, "Back to step 1").click();
  await page.reload();
  await solveWithHelp(page);
  await link(page, "Next").click();
  await link(page, "Next: Double threats").waitFor();
  await link(page, "All lessons").click();
  await expect(link(page, "Done The centre")).toBeVisible();
  await expect(link(page, "Next: The edges first")).toBeVisible();
  await expectAccessible(page);
});

test("a shot that lets a ship slip through is shown the places that are left", async ({ page }) => {
  await page.goto("/sea-battle/lesson?id=parity&step=2");
  await tapMove(page, "C2-C3");
  await expect(status(page)).toContainText("too few shots");
  await expect(page.locator(".task-place")).toHaveCount(3);
  await tapMove(page, "B3-D3-C4");
  await expect(status(page)).toContainText("Well done!");
});

test("a Bagh-Chal puzzle answers each right move, counts only if unaided, and opens on the analysis board", async ({
  page,
}) => {
  const puzzles = puzzlesOf<{ line: string[] }>("bagh-chal");
  const index = puzzles.findIndex(({ line }) => line.length === 3);
  const [first = "", , second = ""] = puzzles[index]?.line ?? [];
  await page.goto(`/bagh-chal/puzzles?n=${index + 1}`);
  await tapMove(page, first);
  await expect(status(page)).toContainText("Find the next move.");
  await tapMove(page, second);
  await link(page, "Next puzzle").click();
  await solveWithHelp(page);
  await link(page, "Analysis").click();
  await expect(button(page, "Play from here")).toBeVisible();

  await page.goto("/bagh-chal/puzzles");
  await expect(page.getByText(`Solved: 1 of ${puzzles.length}`)).toBeVisible();
  await expectAccessible(page);
});

test("a wrong cell in Sea Battle is answered with a fleet that leaves it empty", async ({ page }) => {
  const [{ answer = "", afloat = [] } = {}] = puzzlesOf<{ answer: string; afloat: number[] }>("sea-battle");
  await page.goto("/sea-battle/puzzles");
  await link(page, "Solve").click();
  await page.locator(`[aria-label$=", unknown"]:not([aria-label^="${answer},"])`).first().click();
  await expect(status(page)).toContainText("The ships could lie like this");
  await expect(page.locator(".ship-supposed")).toHaveCount(afloat.length);
  await tapMove(page, answer);
  await expect(status(page)).toContainText("Well done!");
  await link(page, "Puzzles").click();
  await page.reload();
  await expect(page.getByText("Solved: 1 of 239")).toBeVisible();
});

test("the daily puzzle's link shows a friend the same board on any day", async ({ page, anotherBrowser }) => {
  const cells = async (on: Page) => {
    await expect(on.getByRole("heading", { level: 1 })).toContainText("Daily puzzle");
    return on.getByRole("grid").ariaSnapshot();
  };
  await page.goto("/sea-battle/puzzles");
  await link(page, /^Daily puzzle/).click();
  const board = await cells(page);
  await button(page, "Share this puzzle").click();

  const friend = await anotherBrowser();
  await friend.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  const response = await friend.goto(await page.getByLabel("Link to the puzzle").inputValue());
  expect(response?.status()).toBe(200);
  expect(await cells(friend)).toBe(board);
});

test("the daily puzzle changes at midnight, and counts only on its day and with few guesses", async ({ page }) => {
  const puzzles = puzzlesOf<{ answer: string }>("sea-battle");
  const [first, second] = [puzzleOf("2030-01-31", 180), puzzleOf("2030-02-01", 180)];
  const solve = (number: number) => tapMove(page, puzzles[number - 1]?.answer ?? "");
  await page.clock.install({ time: new Date("2030-01-31T23:00") });
  await page.goto(`/sea-battle/puzzles?n=${second}`);
  await solve(second);
  await link(page, "Puzzles").click();
  await link(page, /^Daily puzzle/).click();
  const wrong = page.locator(`[aria-label$=", unknown"]:not([aria-label^="${puzzles[first - 1]?.answer},"])`);
  for (const guess of [0, 1, 2]) await wrong.nth(guess).click();
  await solve(first);
  await expect(status(page)).toContainText("it doesn't count as solved");

  await page.clock.fastForward("02:00:00");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2030-02-01");
  await link(page, "Puzzles").click();
  await expect(page.getByText(`Solved: 1 of ${puzzles.length}`)).toBeVisible();
  await link(page, /The same for everyone today/).click();
  await solve(second);
  await link(page, "Puzzles").click();
  await expect(link(page, /Solved. A new one comes tomorrow/)).toBeVisible();
});

test.describe("without the engine, so that the server is asked", () => {
  test.use({ engine: false });

  test("a lesson's step whose first request fails can be tried again", async ({ page }) => {
    await page.route("**/api/bagh-chal/line", (route) => route.abort());
    await page.goto("/bagh-chal/lesson?step=4");
    await expect(status(page)).toContainText("can't be reached");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await solveWithHelp(page);
  });
});

test.describe("with the app on the device", () => {
  test.use({ serviceWorkers: "allow" });

  test("lessons, puzzles and the analysis board work with the server stopped", async ({ page, ownServer }) => {
    const server = await ownServer();
    await page.goto(server.url);
    await expectKept(page);
    await server.stop();
    for (const address of ["bagh-chal/lesson?step=6", "bagh-chal/puzzles?n=1", "sea-battle/puzzles?n=1"]) {
      await page.goto(`${server.url}/${address}`);
      await solveWithHelp(page);
    }
    // Only a search on the device can find this capture, which takes two moves.
    await page.goto(`${server.url}/bagh-chal/puzzles?n=364`);
    await tapMove(page, "c2");
    await expect(status(page)).toContainText("Now the tigers can force a capture. The tiger on");
    await page.goto(`${server.url}/bagh-chal/analysis`);
    await button(page, "Open a game").click();
    await page.getByLabel("Paste a game").fill("1. G33 B1122");
    await button(page, "Open").click();
    await expect(point(page, "b2")).toHaveAccessibleName("b2, tiger");
    await expect(page.getByRole("group", { name: "Moves that draw" })).toBeVisible();
  });

  test("after one analysis, the device judges as well as the server did", async ({ page, ownServer }) => {
    const server = await ownServer();
    await page.goto(server.url);
    await expectKept(page);
    const hasWeights = () =>
      page.evaluate(async () => {
        const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return kept.flat().some(({ url }) => url.endsWith(".bin"));
      });
    expect(await hasWeights()).toBe(false);
    const groups = page.getByRole("group", { name: /^Moves that/ });
    await page.goto(`${server.url}/bagh-chal/analysis?moves=b1,a1-c1,d1,c1-c2,c3,c2-c4`);
    await expect(groups.first()).toBeVisible();
    const served = await groups.allTextContents();
    await expect.poll(hasWeights).toBe(true);
    await server.stop();
    await page.reload();
    await expect(groups).toHaveText(served);
  });
});
