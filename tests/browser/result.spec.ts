import { readFileSync } from "node:fs";
import {
  button,
  chooseFromMenu,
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
  stateOf,
  status,
  test,
} from "./harness";
import { FIVE_CAPTURES } from "./harness/boards";

const BAGH_CHAL = { game: "bagh_chal" };

test("a result has figures and a picture, and a rematch keeps the chat, its draft and a tally", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, first: "guest" });
  await command(guest, { type: "chat", text: "Be gentle" });
  await sit(page, host);
  await playMoves([guest, host], FIVE_CAPTURES);
  const result = page.getByRole("region", { name: "Result" });
  await expect(result.getByRole("row", { name: "Goats captured" }).getByRole("cell")).toHaveText(["5", ""]);
  await expect(result.locator(".result-player", { has: page.getByLabel("Winner") })).toHaveText("Asha");
  await expectAccessible(page);
  const [board, card] = await Promise.all([grid(page, "Board").boundingBox(), result.boundingBox()]);
  expect(board && board.y + board.height).toBeLessThan(card?.y ?? 0);
  await expectFit(page, "whole");
  const download = page.waitForEvent("download");
  await button(result, "Share a picture").click();
  const png = readFileSync(await (await download).path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 1200]);
  await button(page, "Result").click();
  await expect(result).toHaveCount(0);

  await page.getByRole("button", { name: "Chat" }).click();
  await page.getByLabel("Message", { exact: true }).fill("Once m");
  await button(page, "Rematch").click();
  await page.getByText("Waiting for Bikash").waitFor();
  const { next_room } = await command(guest, { type: "offer", offer: "rematch" });
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Matches: 1–0");
  await button(page, "Chat").click();
  await expect(page.getByRole("log")).toHaveText("Bikash: Be gentle");
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue("Once m");
  await command({ ...guest, room: next_room ?? "" }, { type: "resign" });
  await expect(status(page)).toHaveText("You win!");
  await button(page, "Result").click();
  await expect(result).toContainText("Matches: 2–0");
});

test("the chat keeps its place when a line comes, and when it is closed", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  for (let line = 1; line <= 8; line++) await command(guest, { type: "chat", text: `Line ${line}.` });
  await sit(page, host);
  const toggle = page.getByRole("button", { name: "Chat" });
  const line = (number: number) => page.getByRole("log").getByText(`Line ${number}.`);
  await toggle.click();
  await expect(line(8)).toBeInViewport();
  await line(1).scrollIntoViewIfNeeded();
  await expect(line(1)).toBeInViewport();
  await command(guest, { type: "chat", text: "Line 9." });
  await line(9).waitFor();
  await toggle.click();
  await toggle.click();
  await expect(line(1)).toBeInViewport();
});

test("each bot has its own name and face, and is plainly a bot", async ({ page, server }) => {
  const seen = new Set<string | null>();
  for (const level of ["Easy", "Medium", "Hard", "Expert"]) {
    await sit(page, await createRoom(server, { ...BAGH_CHAL, opponent: "bot", level: level.toLowerCase() }));
    const bot = page.locator(".player").last();
    await expect(bot).toContainText(`Bot · ${level}`);
    seen.add(await bot.locator("bdi").innerText()).add(await bot.locator("path").getAttribute("d"));
  }
  expect(seen.size).toBe(8);
});

test("the bots' pace that a player prefers reaches a bot on the server", async ({ page, ownServer }) => {
  const server = await ownServer({ "bot-delay-ms": "600" });
  const ticket = await createRoom(server, { ...BAGH_CHAL, opponent: "bot", level: "easy" });
  await expect(command(ticket, { type: "pace", percent: 0 })).rejects.toThrow(/percent.*25 to 200/);
  await sit(page, ticket);
  await chooseFromMenu(page, "Preferences");
  await page.getByRole("radio", { name: "Slow" }).check();
  await page.keyboard.press("Escape");
  await point(page, "c3").focus();
  const moved = Date.now();
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await stateOf(ticket)).turn, { intervals: [25] }).toBe(2);
  expect(Date.now() - moved).toBeGreaterThanOrEqual(1_200);
});

test("two players with one name are told apart", async ({ page, server }) => {
  const ticket = await createRoom(server, { game: "bagh_chal", opponent: "local", name: "Sam", guest_name: "Sam" });
  await command(ticket, { type: "resign" });
  await sit(page, ticket);
  await expect(status(page)).toHaveText("Sam 2 wins");
  await expect(page.getByText("Sam 1 resigned.")).toBeVisible();
});

test("a player with no name is You throughout, and is told each round's number, side and figures", async ({
  page,
  server,
}) => {
  const host = await createRoom(server, { game: "bagh_chal", opponent: "bot", rounds: 3 });
  await sit(page, host);
  const announced = page.locator('.commentary > [aria-live="polite"]').last();
  await expect(announced).toHaveText("This is round 1. You play: Goats");
  await command(host, { type: "resign" });
  await expect(page.locator(".result bdi")).toHaveText(["You", "Maina"]);
  await expect(page.getByRole("table", { name: "In round 1" })).toBeVisible();
  await button(page, "Next round").click();
  await expect(announced).toHaveText("This is round 2. You play: Tigers");
});
