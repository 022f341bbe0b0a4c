import type { Page } from "@playwright/test";
import {
  act,
  button,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  expectFit,
  joinRoom,
  playMoves,
  point,
  setHidden,
  sit,
  stateOf,
  status,
  test,
} from "./harness";
import { Tournament } from "./harness/tournaments";

const BAGH_CHAL = { game: "bagh_chal" };
const LIVE = { ...BAGH_CHAL, clock: { seconds: 600, increment: 0 } };

const confirm = (page: Page, name: string) => button(page.getByRole("dialog"), name).click();
const prompt = (page: Page) => page.locator(".prompt");

for (const store of ["SQLite", "two nodes"]) {
  test(`on ${store}, the countdown for a friend who has gone ends in a claim, also after a restart`, async ({
    page,
    anotherBrowser,
    ownServer,
    twoNodes,
  }) => {
    const flags = { absence: "10m" };
    const [server, far = server] = store === "SQLite" ? [await ownServer(flags)] : await twoNodes(flags);
    const [host, guest] = await createMatch(server, LIVE);
    const friend = await anotherBrowser();
    await Promise.all([sit(page, host), sit(friend, { ...guest, server: far })]);
    await expect.poll(async () => (await stateOf(host)).clock?.running).toBe(0);
    await point(page, "c3").click();
    await expect(status(friend)).toHaveText("Your turn");
    await friend.close();
    await expect(prompt(page)).toHaveText(/Bikash has gone\. You can end the match in \d+:\d\d\./);

    await server.stop();
    await expect(page.getByRole("alert")).toContainText("Reconnecting");
    // The wait is shortened only now, so that no step above has to beat it.
    await server.start({ absence: "1s" });
    await expect(page.getByRole("alert")).toBeEmpty();
    await button(page, "Claim the win").click();
    await expect(status(page)).toHaveText("You win!");
    await expect(page.getByText("Bikash stayed away too long.")).toBeVisible();
  });
}

test("with no clock, the one who leads can call the match off, and keeps the score", async ({ page, ownServer }) => {
  const [host, guest] = await createMatch(await ownServer({ absence: "1s" }), { ...BAGH_CHAL, rounds: 3 });
  await command(guest, { type: "resign" });
  await sit(page, host);
  await button(page, "Next round").click();
  await expect(prompt(page)).toContainText("Bikash is away.");
  await button(page, "Call it off").click();
  await expect(button(page, "Claim the win")).toHaveCount(0);
  await confirm(page, "Call it off");
  await expect(status(page)).toHaveText("Left unfinished");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("1–0");
});

test("the clock waits for a host whose phone is put away, and Next round waits for nobody for long", async ({
  page,
  anotherBrowser,
  twoNodes,
}) => {
  const [server, far] = await twoNodes({ absence: "10m" });
  const host = await createRoom(server, { ...LIVE, rounds: 2, name: "Asha" });
  await sit(page, host);
  await setHidden(page, true);
  await command(host, { type: "chat", text: "By now the server has heard that nobody looks" });
  const friend = await anotherBrowser();
  await sit(friend, { ...(await joinRoom(host)), server: far });
  await expect(prompt(friend)).toContainText("The clock starts once you are both here.");
  expect((await stateOf(host)).clock).toEqual({ ms: [600_000, 600_000], running: null });

  await setHidden(page, false);
  await expect(friend.getByRole("timer").last()).toHaveText(/^9:\d\d$/);
  await command(host, { type: "resign" });
  await button(friend, "Next round").click();
  await expect(prompt(page)).toContainText(/The game goes on by itself in (20|1\d):\d\d/);
  await server.stop();
  await server.start({ absence: "1s" });
  await command(host, { type: "chat", text: "This stores the deadline again, with the shorter wait" });
  await expect(page.getByText("Round 2 of 2")).toBeVisible();
});

test("someone who reads the rules or a replay is not away, and sees their clock", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...LIVE, rounds: 2 });
  await command(guest, { type: "resign" });
  for (const player of [host, guest]) await command(player, { type: "offer", offer: "next_round" });
  await sit(page, host);
  const strip = page.getByRole("complementary");
  await chooseFromMenu(page, "Rules");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to play Bagh-Chal");
  await act(guest, { type: "move", move: "c3" });
  await expect(strip).toContainText("Your turn");
  await expect(strip.getByRole("timer")).toHaveText(/^9:\d\d$/);
  expect((await stateOf(host)).seats[0].online).toBe(true);
  await expectAccessible(page);

  await strip.getByRole("link", { name: "Back to the game" }).click();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Replay of round 1" }).click();
  await page.getByRole("slider").waitFor();
  await expect(strip.getByRole("timer")).toBeVisible();
  expect((await stateOf(host)).seats[0].online).toBe(true);
  await page.getByLabel("Language").selectOption("ru");
  await expect(strip).toContainText("Ваш ход");
  await page.getByRole("link", { name: "Чаутари" }).click();
  await expect(page).toHaveURL("/");
});

test("a host dismisses the wrong guest, whose chat goes, and then withdraws the invite", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  const stranger = await anotherBrowser();
  await Promise.all([sit(page, host), sit(stranger, guest)]);
  await command(guest, { type: "chat", text: "Surprise" });
  await command(host, { type: "chat", text: "Who is this?" });
  await button(page, "Not your friend?").click();
  await confirm(page, "Dismiss the guest");
  await expect(page.getByLabel("Invite link")).toBeVisible();
  await expect(stranger.getByRole("alert")).toHaveText("The host has freed your seat.");

  await joinRoom(host, "Chandra");
  await button(page, "Chat").click();
  await expect(page.getByRole("log")).toHaveText("Only you two and whoever runs this site can read this.");
  await chooseFromMenu(page, "Dismiss the guest");
  await confirm(page, "Dismiss the guest");
  await chooseFromMenu(page, "Withdraw the invite");
  await confirm(page, "Withdraw the invite");
  await expect(page).toHaveURL("/");
  await expect(stranger.getByRole("heading", { level: 1 })).toHaveText("This game isn't here");
});

test("a clock stands still while the server is out, and is true afterwards", async ({ page, ownServer }) => {
  const server = await ownServer();
  const [host, guest] = await createMatch(server, LIVE);
  await page.clock.install();
  await sit(page, host);
  await command(guest, { type: "chat", text: "Here" });
  const clock = page.getByRole("timer").first();
  await expect(clock).toHaveAttribute("data-running", "true");
  await server.stop();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  const stopped = await clock.innerText();
  await page.clock.fastForward(300_000);
  await button(page, "Chat 1 new message").click();
  await expect(clock).toHaveText(stopped);

  await server.start();
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(clock).not.toHaveText(stopped);
  await expect(clock).toHaveText(/^9:\d\d$/);
});

test("low time is heard and announced once", async ({ page, server }) => {
  await page.addInitScript(`window.beeps = 0; OscillatorNode = class extends OscillatorNode {
    start(when) { super.start(when); if (this.type === "square") beeps++; }
  }`);
  await page.clock.install();
  await sit(page, await createRoom(server, { ...BAGH_CHAL, opponent: "bot", clock: { seconds: 24, per_move: true } }));
  await expect(page.getByText("24 seconds for each move")).toBeVisible();
  await status(page).click();
  const warning = page.locator('[aria-live="assertive"]').first();
  await expect(warning).toBeEmpty();
  // In steps, so that each heartbeat gets its answer.
  await expect
    .poll(() => page.clock.runFor(2_000).then(() => warning.textContent()), { intervals: [100] })
    .toMatch(/^Your time is running out: 0:0[78] left\.$/);
  const said = await warning.textContent();
  await page.clock.runFor(2_000);
  await expect(warning).toHaveText(said ?? "");
  expect(await page.evaluate("beeps")).toBe(3);
});

test("a slow clock shows days and hours, and an absence is no news", async ({ page, server }) => {
  const [host] = await createMatch(server, { ...BAGH_CHAL, clock: { seconds: 259_200, per_move: true } });
  await sit(page, host);
  await point(page, "c3").click();
  await expect(page.getByRole("timer")).toHaveText(["3d", "2d 23h"]);
  await expect(page.getByText("3 days for each move")).toBeVisible();
  await expect(prompt(page)).toHaveText("");
});

test("a friend whose tab is hidden is away, and a claim that would not win the match says so", async ({
  page,
  anotherBrowser,
  ownServer,
}) => {
  const name = "Александра Константиновна Преображенская";
  const host = await createRoom(await ownServer({ absence: "1s" }), { ...LIVE, rounds: 3, name });
  const guest = await joinRoom(host, name.replace("Александра", "Маргарита"));
  const friend = await anotherBrowser();
  await page.setViewportSize({ width: 320, height: 568 });
  await Promise.all([sit(page, host), sit(friend, guest)]);
  for (let round = 1; round < 3; round++) {
    await command(host, { type: "resign" });
    for (const player of [host, guest]) await command(player, { type: "offer", offer: "next_round" });
  }
  await playMoves([host], ["c3"]);
  await setHidden(friend, true);
  await expect(prompt(page)).toContainText("hasn't come back");
  await expectFit(page, "whole");
  await button(page, "Finish: lose 1–2").click();
  await expect(status(page)).toContainText("You lose");
});

test("a slow match says what missing Next round costs, and nothing hides that", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, {
    ...BAGH_CHAL,
    rounds: 3,
    clock: { seconds: 86_400, per_move: true },
  });
  await command(guest, { type: "resign" });
  await command(guest, { type: "offer", offer: "next_round" });
  await sit(page, host);
  const cost = /Press Next round within (1d|23h), or you lose every round that is left\./;
  await expect(prompt(page)).toContainText(cost);
  await expect(button(page, "Decline")).toHaveCount(0);
  await command(host, { type: "decline" });
  await expect(prompt(page)).not.toContainText("Bikash");
  await expect(prompt(page)).toContainText(cost);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("complementary").first()).toContainText(cost);
});

test("whoever offered a rematch is seated in it, from its link alone or from the review", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await command(guest, { type: "resign" });
  await sit(page, host);
  await button(page, "Rematch").click();
  await button(page, "Withdraw").waitFor();
  await expect.poll(async () => (await stateOf(host)).offers[0]).toBe("rematch");
  await page.goto(`${server.url}/healthz`);
  const room = (await command(guest, { type: "offer", offer: "rematch" })).next_room ?? "";
  await page.goto(`${server.url}/r/${room}`);
  await command({ ...guest, room }, { type: "resign" });
  await expect(status(page)).toHaveText("You win!");

  await command({ ...host, room }, { type: "offer", offer: "rematch" });
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("link", { name: "Back to the game" }).first().waitFor();
  await command({ ...guest, room }, { type: "offer", offer: "rematch" });
  await page.getByRole("link", { name: "Go to the rematch The rematch is on." }).click();
  await expect(status(page)).toHaveText("Your turn");
});

test("the screen stays on while a live clock runs, and on the projector", async ({ page, server }) => {
  // A headless browser has no screen to keep on, and refuses every lock.
  await page.addInitScript(`window.locks = 0;
    WakeLock.prototype.request = async () => (locks++, { release: async () => void locks-- })`);
  const expectLocks = (count: number) => expect.poll(() => page.evaluate("locks")).toBe(count);
  const host = await createRoom(server, { ...LIVE, opponent: "bot" });
  await sit(page, host);
  await expectLocks(1);
  await setHidden(page, true);
  await expectLocks(0);
  await setHidden(page, false);
  await expectLocks(1);
  await command(host, { type: "resign" });
  await expectLocks(0);

  const { created } = await Tournament.of(server, ["Asha", "Bikash"], {});
  await page.goto(`${server.url}/t/${created.tournament}?projector`);
  await expectLocks(1);
});
