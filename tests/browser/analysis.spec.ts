import type { Page } from "@playwright/test";
import {
  button,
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
import { expectCells, FIVE_CAPTURES, news } from "./harness/boards";
import { tapMove } from "./harness/exercises";

const board = (page: Page) => grid(page, "Board");
const moveList = (page: Page) => page.locator(".study-moves button");

async function play(page: Page, move: string): Promise<void> {
  await tapMove(page, move);
  await expect(page.locator('.study-moves [aria-current="true"]')).toContainText(move);
}

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste a game").fill(text);
  await button(page, "Open").click();
}

test("both sides can be played, with variations, and a link brings all of it", async ({ page, anotherBrowser }) => {
  await page.goto("/bagh-chal/analysis");
  await expect(board(page).locator("..").locator(".badge")).toHaveCount(21);
  await expectFit(page, "width");
  await expectAccessible(page);
  for (const move of ["c3", "a1-b2"]) await play(page, move);
  await page.getByLabel("Previous move").click();
  await play(page, "a1-b1");
  await expect(page.getByRole("group", { name: "Variation" })).toHaveText("2. a1-b1");
  await button(page, "Share and export").click();
  await expect(page.getByLabel("The game as PGN")).toHaveValue("1. G33 B1122 (1... B1112)\n");

  const friend = await anotherBrowser();
  await friend.goto(await page.getByLabel("Link to this position").inputValue());
  await expectCells(board(friend), "tiger", "b1 e1 a5 e5");
  await button(friend, "Make this the main line").click();
  await expect(moveList(friend)).toHaveText(["1. c3", "2. a1-b1", "2. a1-b2"]);
  await button(friend, "Delete from this move").click();
  await expect(moveList(friend)).toHaveText(["1. c3", "2. a1-b2"]);
});

test("a pasted game opens, and a bad move is named with its number and loses nothing", async ({ page }) => {
  await page.goto("/bagh-chal/analysis?moves=c3,a1-b2,b2,a3");
  await expect(status(page)).toContainText("Move 3, “b2”: That point is taken.");
  await expect(moveList(page)).toHaveText(["1. c3", "2. a1-b2"]);

  await button(page, "Open a game").click();
  const alert = page.getByRole("dialog").getByRole("alert");
  await paste(page, "1. G33 B1525 2. G44 3. G14");
  await expect(alert).toContainText("Line 1, move 3, “G14”: It is the other side's turn.");
  await page.getByLabel("Paste a game").press("Home");
  await page.keyboard.type("0");
  await expect(page.getByLabel("Paste a game")).toHaveValue("01. G33 B1525 2. G44 3. G14");
  await expect(page.locator('.study-moves [aria-current="true"]')).toHaveText("2. a1-b2");

  const choose = (buffer: Buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer });
  await choose(Buffer.from('[Goats "Zoë"]\r\n1. G33', "latin1"));
  await expect(alert).toContainText("pick the encoding UTF-8");
  await choose(Buffer.from("\ufeff1. g33 b1525\r\n2. g14\r\n", "utf16le"));
  await expect(moveList(page)).toHaveText(["1. c3", "2. e1-e2", "3. d1"]);
  await button(page, "Undo").click();
  await expect(moveList(page)).toHaveText(["1. c3", "2. a1-b2"]);

  await button(page, "Open a game").click();
  await paste(page, "Look: https://example.org/bagh-chal/analysis?moves=c1,a1-b1&at=2");
  await expect(moveList(page)).toHaveText(["1. c1", "2. a1-b1"]);
});

test("a game is chosen from a file's list, and is exported with all that it came with", async ({ page }) => {
  const name = "Bishwaprakash_Lamichhane_Chhetri_Junior";
  const game = `[Site "https://example.org/bagh-chal/analysis?id=7"]
[Goats "${name}"]
[Date "2026.12.25"]
[Result "0-1"]

1. G13 {Edge first} (1. G33 {bold :)} 1... B1112) 1... B5554 0-1
`;
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/bagh-chal/analysis");
  await button(page, "Open a game").click();
  await paste(page, `1. G11\n\n${game}\nB3B/5/2G2/5/B3B G 6`);
  await expect(page.getByLabel("Which one?").getByRole("option")).toHaveText([
    "1. has a fault",
    `2. ${name} – Tigers · 0–1 · 2026-12-25 · moves: 2`,
    "3. a position",
  ]);
  await button(page, "Open").click();
  await expect(page.locator(".study-note")).toHaveText(["Edge first", "bold :)"]);
  await expectFit(page, "width");
  await expect(button(page, "Share and export")).toBeInViewport({ ratio: 1 });

  await button(page, "Edit the position").click();
  await button(page, "Done").click();
  await expect(page).toHaveURL(/note=/);
  await page.reload();
  await button(page, "Share and export").click();
  await expect(page.getByLabel("The game as PGN")).toHaveValue(game);
});

test("an edited position is checked, and can be played against a bot", async ({ page }) => {
  await page.goto("/bagh-chal/analysis");
  await button(page, "Edit the position").click();
  await tapMove(page, "b2-a5");
  await button(page, "Done").click();
  await expect(page.getByRole("alert")).toHaveText("There must be exactly four tigers.");
  await page.getByRole("group", { name: "Tap a point" }).getByText("Tigers").click();
  await tapMove(page, "a5");
  await page.getByRole("group", { name: "To move" }).getByText("Tigers").click();
  await page.getByRole("group", { name: "Captured" }).getByText("4").click();
  await button(page, "Done").click();
  await expect(page.getByRole("group", { name: "Moves that win" }).getByRole("button").first()).toHaveText("a1-c3");

  await button(page, "Play from here").click();
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Your turn");
  await tapMove(page, "a1-c3");
  await expect(status(page)).toContainText("You win");
});

test("a replay opens on the analysis board at the same move, with the players' names", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", first: "guest" });
  await playMoves([guest, host], FIVE_CAPTURES);
  await page.goto(`/r/${host.room}?replay=1&move=2`);
  await page.getByRole("link", { name: "Analysis" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Bikash – Asha");
  await expectCells(board(page), "tiger", "c1 e1 a5 e5");
  await page.getByLabel("To the end").click();
  await expect(status(page)).toContainText("The tigers have won");
});

test("a hint is asked for the round as it stands, and a sacrifice is called one", async ({ page, server }) => {
  const start = { board: "TG..T....G..........T...T", to_move: "goats", in_hand: 18 };
  await sit(page, await createRoom(server, { game: "bagh_chal", opponent: "bot", start }));
  const asked = page.waitForRequest("**/api/bagh-chal/analysis");
  await button(page, "Hint").click();
  expect((await asked).postDataJSON()).toEqual({ start, moves: [], repetition: "forbid" });
  await expect(news(page)).toContainText("It sacrifices a goat");
});

test("hints and danger marks are there against a bot, and never between people", async ({ page, server }) => {
  const start = { board: "..T.T..G............T...T", to_move: "goats", in_hand: 15 };
  await sit(page, await createRoom(server, { game: "bagh_chal", opponent: "bot", start }));
  await button(page, "Danger").click();
  await expect(point(page, "c2")).toHaveAccessibleDescription("A tiger could jump this goat");
  await button(page, "Hint").click();
  await expect(news(page)).toHaveText("Try c3.");
  await expect(page.locator(".mark-arrow, .mark-danger")).toHaveCount(2);
  await expectFit(page, "whole");

  const [friend] = await createMatch(server, { game: "bagh_chal", start });
  for (const ticket of [friend, await createRoom(server, { game: "bagh_chal", opponent: "local", start })]) {
    await sit(page, ticket);
    await expectCells(board(page), "goat", "c2");
    await expect(button(page, "Hint").or(page.locator(".mark-arrow, .mark-danger"))).toHaveCount(0);
  }
});
