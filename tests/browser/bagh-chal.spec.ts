import type { Page } from "@playwright/test";
import {
  button,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  expectFit,
  grid,
  playMoves,
  point,
  sit,
  status,
  test,
} from "./harness";
import { dragByTouch, expectCells, FIVE_CAPTURES, news, press } from "./harness/boards";

test.use({ hasTouch: true });

async function tapMove(page: Page, move: string): Promise<void> {
  await expect(status(page)).toHaveText("Your turn");
  for (const name of move.split("-")) await point(page, name).tap();
}

/** Eighteen moves each, after which the goats fill all but the top row and the tigers stand on b1, a2, b2 and e5. */
function crowding(): string[] {
  const goats = "d5 c5 b5 a5 e4 d4 c4 b4 a4 e3 d3 c3 b3 a3 e2 d2 c2 c1".split(" ");
  const tigers = "a5-a4 a4-a3 a3-a2 e1-d1 d1-c1 c1-b1 b1-b2".split(" ");
  return goats.flatMap((goat, turn) => [goat, tigers[turn] ?? (turn % 2 === 1 ? "a1-b1" : "b1-a1")]);
}

test("two browsers play a round of Bagh-Chal by link", async ({ page, anotherBrowser }) => {
  await page.goto("/bagh-chal");
  await page.getByText("A friend online").click();
  await page.getByText("Goats", { exact: true }).click();
  await button(page, "Play").click();
  const friend = await anotherBrowser();
  await friend.goto(await page.getByLabel("Invite link").inputValue());
  await button(friend, "Join").click();
  await expect(page.getByText("You: the goats")).toBeVisible();
  await expect(friend.getByText("You: the tigers")).toBeVisible();
  await expect(news(page)).toHaveText("Player 2 has joined. Tap any empty point to place a goat.");

  for (const [turn, move] of FIVE_CAPTURES.entries()) {
    await tapMove(turn % 2 === 0 ? page : friend, move);
    await expect(status(turn % 2 === 0 ? page : friend)).not.toHaveText("Your turn");
  }
  await expect(status(friend)).toContainText("You win");
  await expect(status(page)).toContainText("You lose");
  for (const shown of ["The tigers captured five goats.", "Captured: 5 of 5", "In hand: 15"]) {
    await expect(page.getByText(shown)).toBeVisible();
  }
  await expectCells(grid(page, "Board"), "tiger", "c1 e1 a5 e5");
  await expectFit(page, "whole");
});

test("a tap shows where a tiger may go, and pieces are dragged, from the hand too", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", first: "guest" });
  const board = grid(page, "Board");
  await playMoves([guest], ["b2"]);
  await sit(page, host);
  await tapMove(page, "a1");
  await expect(page.locator(".mark-target")).toHaveCount(3);
  await expect(news(page)).toHaveText("From a1 you can go to b1, a2, c3.");
  await expectAccessible(page);
  await tapMove(page, "b3");
  await expect(news(page)).toContainText("can't get there");
  await dragByTouch(point(page, "a1"), point(page, "c3"));
  await expect(news(page)).toHaveText("A tiger jumps from a1 to c3 and captures b2!");
  await expectCells(board, "goat", "");

  await sit(page, await createRoom(server, { game: "bagh_chal", opponent: "local" }));
  await dragByTouch(page.locator(".herd-open"), point(page, "d3"));
  await expectCells(board, "goat", "d3");
  await point(page, "e5").dragTo(point(page, "d4"));
  await expectCells(board, "tiger", "a1 e1 a5 d4");
});

test("arrows and Enter play, a trapped tiger says so, and a takeback is told", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", first: "guest" });
  await playMoves([guest, host], "b1 e5-e4 c1 e4-e5 a2 e5-e4 a3 e4-e5 b2 e5-e4 c3".split(" "));
  await sit(page, host);
  await expect(point(page, "a1")).toHaveAccessibleDescription("Trapped");
  await point(page, "a1").focus();
  await press(page, "Enter");
  await expect(news(page)).toHaveText("That tiger is trapped.");
  await press(page, "End Enter ArrowDown Enter");
  await expect(page.locator(":focus")).toHaveAttribute("aria-label", "e2, tiger");

  for (const player of [host, guest]) await command(player, { type: "offer", offer: "takeback" });
  await expect(news(page)).toHaveText("The move was taken back.");
  await expect(page.locator(":focus")).toHaveAttribute("aria-label", "e2, empty");
});

test("stepping a goat back and forth is barred by the repetition rule, by name", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], [...crowding(), "e1", "b1-d1", "c1", "a2-a1", "c1-b1", "a1-a2"]);
  await sit(page, host);
  await tapMove(page, "b1");
  await expect(page.locator(".mark-barred")).toHaveCount(1);
  await tapMove(page, "c1");
  await expect(news(page)).toContainText("The repetition rule bars that move");
  await expect(point(page, "b1")).toHaveAttribute("aria-label", "b1, goat");
  await expect(status(page)).toHaveText("Your turn");
});

test("goats that are all placed and cannot move lose, with the reason shown", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], [...crowding(), "d1", "b1-a1", "e1"]);
  await sit(page, guest);
  await tapMove(page, "a1-b1");
  await expect(status(page)).toContainText("You win");
  await expect(news(page)).toContainText("The goats have no move left.");
});

test("a side whose last moves are all barred is told that the repetition rule decided", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], [...crowding(), "e1", "b1-d1", "b1", "a2-a1", "b1-c1", "a1-a2"]);
  await sit(page, host);
  await expect(news(page)).toContainText("The repetition rule bars every move that the goats have left.");
});

test("each side is told how to make its first move, but not in a replay", async ({ page, server }) => {
  const host = await createRoom(server, { game: "bagh_chal", opponent: "local" });
  await sit(page, host);
  await expect(news(page)).toHaveText("Tap any empty point to place a goat.");
  await point(page, "c3").tap();
  await expect(news(page)).toHaveText("A goat is placed on c3. Tap a tiger to see where it may go.");
  await playMoves([host], ["a1-a2"]);
  await expect(news(page)).toHaveText("A tiger steps from a1 to a2.");

  const [goats, tigers] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([goats, tigers], FIVE_CAPTURES);
  await sit(page, tigers);
  await page.goto(`/r/${tigers.room}?replay=1`);
  await page.getByLabel("Next move").click();
  await expect(status(page)).toHaveText(/A goat is placed on b1.\s*$/);
});
