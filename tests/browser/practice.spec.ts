import type { Page } from "@playwright/test";
import {
  button,
  cell,
  createMatch,
  expect,
  expectAccessible,
  expectFit,
  playMoves,
  point,
  resign,
  sit,
  status,
  test,
} from "./harness";
import { FIVE_CAPTURES, news } from "./harness/boards";
import { botsFleet, startLocal } from "./harness/device";
import { solveWithHelp, tapMove } from "./harness/exercises";
import { deviceLink, rows } from "./harness/players";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const result = (page: Page) => page.getByRole("region", { name: "Result" });

/** The page has one button that stands out, it says `words`, and it needs no scrolling. */
async function takePlainStep(page: Page, words: string): Promise<void> {
  const primary = page.locator(".button.primary:visible");
  await expect(primary).toHaveText([words]);
  await expect(primary).toBeInViewport({ ratio: 1 });
  await primary.click();
}

async function sinkFleet(page: Page): Promise<void> {
  for (const at of await botsFleet(page)) {
    await cell(page, "Opponent's sea", at).click();
    await expect(cell(page, "Opponent's sea", at)).toHaveAttribute("aria-label", /hit|sunk/);
  }
  await expect(status(page)).toContainText("You win");
}

test("a newcomer on a phone climbs to the third bot with no network, and the next step is always plain", async ({
  page,
  context,
}) => {
  await page.goto("/");
  await link(page, /^Sea Battle/).click();
  await expect(page.getByLabel("Level")).toHaveAccessibleDescription("Now 1 of 6. A win moves you up, a loss down.");
  await page.locator("summary").click();
  await page.getByLabel("Quick").check();
  await takePlainStep(page, "Play");
  await expect(page.getByText("Bot · Level 1")).toBeVisible();
  await takePlainStep(page, "Ready");
  await expect(status(page)).toHaveText("Your turn");
  await context.route("**/api/**", (route) => route.abort());
  await sinkFleet(page);
  await expect(result(page).getByText("You move up to Level 2 (Easy).")).toBeInViewport({ ratio: 1 });
  await expectFit(page, "whole");
  await expectAccessible(page);

  await takePlainStep(page, "Play level 2");
  await takePlainStep(page, "Ready");
  await expect(status(page)).toHaveText("Your turn");
  await button(page, "Hint").click();
  await expect(news(page)).toHaveText(/^Try [A-G]\d\. The chance of a hit is \d+%\.$/);
  await expect(page.locator(".sea-hint")).toHaveCount(1);
  await page.reload();
  await sinkFleet(page);
  await expect(result(page)).toContainText("Win with no hint or takeback to move up from Level 2 (Easy).");

  await takePlainStep(page, "Play level 2");
  await takePlainStep(page, "Ready");
  await expect(status(page)).toHaveText("Your turn");
  await sinkFleet(page);
  await expect(result(page)).toContainText("You move up to Level 3.");
  await page.reload();
  await takePlainStep(page, "Play level 3");
  await expect(page.getByText("Bot · Level 3")).toBeVisible();

  await page.goto("/progress");
  await expect(page.getByText("Won 3, drawn 0, lost 0. Best win: Level 2 (Easy).")).toBeVisible();
  // The round with a hint says nothing of the player's aim.
  await expect(page.getByRole("figure", { name: "Accuracy" }).getByRole("row")).toHaveCount(2);
  await expectAccessible(page);

  await takePlainStep(page, "Take the lesson");
  await expect(page).toHaveURL(/lesson\?id=finish/);
  await expect(page.getByRole("progressbar", { name: "Lesson" })).toBeVisible();
  await page.goBack();
  await takePlainStep(page, "Solve a puzzle");
});

test("two devices that play while apart keep both scores, and a bot that lacks its weights says so", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const other = await anotherBrowser();
  await other.goto(await deviceLink(page));
  await expect(other).not.toHaveURL(/#/);
  await page.context().route("**/*.bin", (route) => route.abort());
  for (const [device, level] of [
    [page, "11"],
    [other, "1"],
  ] as const) {
    await device.route("**/api/**", (route) => route.abort());
    await device.goto(`${server.url}/bagh-chal`);
    await device.getByLabel("Level").selectOption(level);
    await startLocal(device, "Tigers");
    await expect(status(device)).toHaveText("Your turn");
    await resign(device);
  }
  await expect(result(page)).toContainText("played below its level, and a win doesn't count");
  await expect(result(other)).toContainText("You stay at Level 1.");
  for (const device of [page, other]) {
    await device.unrouteAll();
    await device.goto(`${server.url}/progress`);
  }
  await expect(page.getByText(/^Won \d/)).toHaveText(["Won 0, drawn 0, lost 2."]);
});

test("a mistake in a match by link costs no data there, and comes back until it is solved", async ({
  page,
  server,
}) => {
  const players = await createMatch(server, { game: "bagh_chal" });
  const reviews: string[] = [];
  page.on("request", (request) => request.url().includes("/review") && reviews.push(request.url()));
  await page.goto("/progress?game=bagh-chal");
  await expect(link(page, "Take the lesson")).toBeVisible();
  await sit(page, players[0]);
  await playMoves(players, FIVE_CAPTURES);
  await expect(result(page)).toBeVisible();
  expect(reviews).toEqual([]);

  await page.goto("/progress");
  await takePlainStep(page, "Find a better move");
  await expect(page.getByText("Here you played b1")).toBeVisible();
  await solveWithHelp(page);
  await expect(status(page)).toContainText("It will come back in a few days.");
  await takePlainStep(page, "Next");
  await expect(link(page, "Take the lesson")).toBeVisible();
  await expect(link(page, /From your games 1 to solve/)).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 4 * 86_400_000);
  await page.reload();
  await takePlainStep(page, "Find a better move");
  await tapMove(page, "c5");
  await expect(status(page)).toHaveText("Well done! That avoids what was wrong with b1.");
  await takePlainStep(page, "Next");
  await expect(page.getByText("Latest round: 0%.")).toBeVisible();
  await expect(link(page, /From your games/)).toHaveCount(0);
  expect(reviews.filter((url) => url.includes("round="))).toHaveLength(1);
});

test.describe("without the engine, so that the server is asked", () => {
  test.use({ engine: false });

  test("a round counts once on two devices, for its side alone, and two losses lead to a lesson", async ({
    page,
    anotherBrowser,
    server,
  }) => {
    await page.goto("/about");
    const stored = { bagh_chal: { level: "hard", first: "host" } };
    await page.evaluate((text) => localStorage.setItem("chautari.settings", text), JSON.stringify(stored));
    const other = await anotherBrowser();
    await other.goto(await deviceLink(page));
    await page.goto("/bagh-chal");
    await expect(page.getByLabel("Level")).toHaveValue("9");
    await button(page, "Play").click();
    await point(page, "c1").waitFor();
    await expect(rows(other)).toHaveCount(1);
    await other.goto(page.url());
    await expect(status(other)).toHaveText("Your turn");
    await resign(page);
    for (const device of [page, other]) {
      await expect(result(device)).toContainText(
        "Goats · By your results, your bot is still Level 1. See where it went wrong",
      );
    }

    await expect(button(page, "Play level 9")).toBeVisible();
    await takePlainStep(other, "Play level 1");
    await expect(other.getByText("Tigers · Bot · Level 1")).toBeVisible();
    await resign(other);
    await link(other, /^A lesson may help/).click();
    await expect(other).toHaveURL(/lesson\?id=edges/);
    await page.reload();
    await expect(result(page)).toContainText("your bot is still Level 1.");
    await page.goto(`${server.url}/progress`);
    await expect(page.getByText(/^Won \d/)).toHaveText(["Won 0, drawn 0, lost 2."]);
  });
});
