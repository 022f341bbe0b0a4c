import { readFileSync } from "node:fs";
import {
  button,
  command,
  createMatch,
  expect,
  expectFit,
  playMoves,
  point,
  sit,
  status,
  type Ticket,
  test,
} from "./harness";
import type { Server } from "./harness/server";

const MOVES = ["b1", "a1-c1", "c3", "e5-d4"];

/** A match with one round finished, and one move made in the next. */
async function matchInSecondRound(server: Server): Promise<Ticket> {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", rounds: 2 });
  await playMoves([host, guest], MOVES);
  await command(host, { type: "resign" });
  for (const player of [host, guest]) await command(player, { type: "offer", offer: "next_round" });
  await playMoves([guest], ["e3"]);
  return host;
}

test("a replay steps, scrubs and plays, by keyboard too, and links to any move", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const host = await matchInSecondRound(server);
  await sit(page, host);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Replay of round 1" }).click();
  await expect(status(page)).toContainText("Move 0 of 4");
  await expectFit(page, "whole");
  await button(page, "Next move").click();
  await expect(point(page, "b1")).toHaveAttribute("aria-label", "b1, goat");
  await page.keyboard.press("ArrowRight");
  await expect(point(page, "b1")).toHaveAttribute("aria-label", "b1, empty");
  await page.keyboard.press("End");
  await expect(status(page)).toContainText(/d4.*You resigned\./);
  await page.getByRole("slider").fill("3");
  await expect(page).toHaveURL(`/r/${host.room}?replay=1&move=3`);

  const stranger = await anotherBrowser();
  await stranger.goto(page.url());
  await expect(status(stranger)).toContainText("Move 3 of 4");
  await expect(point(stranger, "c3")).toHaveAttribute("aria-label", "c3, goat");
  await button(stranger, "Play the moves").click();
  await expect(status(stranger)).toContainText("Bikash wins");
  await expect(button(stranger, "Play the moves")).toBeFocused();

  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(status(page)).toHaveText("Your turn");
});

test("neither the record nor a replay shows the round in play", async ({ page, server }) => {
  const { room } = await matchInSecondRound(server);
  await page.goto(`/r/${room}?replay=1`);
  await page.route("**/record", (route) => route.abort(), { times: 1 });
  await button(page, "Download record").click();
  await expect(page.getByRole("alert").filter({ hasText: "server" })).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Download record").click();
  const record = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(record.rounds).toMatchObject([{ moves: MOVES }]);

  await page.goto(`/r/${room}?replay=2`);
  await expect(page.getByRole("heading")).toHaveText("No replay yet");
});

test("a review opens in the seat that was asked for, and its move stays when it is turned off", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", first: "guest" });
  await playMoves([guest, host], ["c1", "e5-e4", "b2", "a1-c3"]);
  await command(guest, { type: "resign" });
  for (const player of [host, guest]) {
    await sit(page, player);
    await expect(status(page)).toContainText(player === host ? "You win" : "You lose");
    await expect(page).toHaveURL(player === host ? /\w$/ : /seat=1$/);
  }
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("slider")).not.toHaveValue("0");
  const move = await page.getByRole("slider").inputValue();
  await page.getByRole("switch", { name: "Review" }).click();
  await expect(page).toHaveURL(`/r/${host.room}?replay=1&move=${move}&seat=1`);
  await page.reload();

  await button(page, "Share").click();
  expect((await button(page, "Close").boundingBox())?.width).toBeLessThan(60);
  const link = page.getByLabel("Link to this move");
  await expect(link).toHaveValue(`${server.url}/r/${host.room}?replay=1&move=${move}`);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
    document.execCommand = () => false;
  });
  await button(page, "Copy").click();
  await expect(button(page, "Copy it by hand")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "To the end").click();
  await expect(status(page)).toContainText("You lose");
});
