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
  joinRoom,
  point,
  setHidden,
  sit,
  stateOf,
  status,
  test,
} from "./harness";

const BAGH_CHAL = { game: "bagh_chal" };
const LIVE = { ...BAGH_CHAL, clock: { seconds: 600, increment: 0 } };

const confirm = (page: Page, name: string) => button(page.getByRole("dialog"), name).click();
const prompt = (page: Page) => page.locator(".prompt");

for (const store of ["SQLite", "two nodes"]) {
  test(`on ${store}, the countdown for a friend who has gone outlasts a restart, and ends in a claim`, async ({
    page,
    anotherBrowser,
    ownServer,
    twoNodes,
  }) => {
    const flags = { absence: "6s" };
    const [server, far = server] = store === "SQLite" ? [await ownServer(flags)] : await twoNodes(flags);
    const [host, guest] = await createMatch(server, LIVE);
    const friend = await anotherBrowser();
    await Promise.all([sit(page, host), sit(friend, { ...guest, server: far })]);
    await expect.poll(async () => (await stateOf(host)).clock?.running).toBe(0);
    await point(page, "c3").click();
    await expect(status(friend)).toHaveText("Your turn");
    await friend.close();
    await expect(prompt(page)).toHaveText(/Bikash has gone\. You can end the match in 0:0\d\./);

    await server.stop();
    await expect(page.getByRole("alert")).toContainText("Reconnecting");
    await server.start();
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
  const [server, far] = await twoNodes({ absence: "1s" });
  const host = await createRoom(server, { ...LIVE, rounds: 2, name: "Asha" });
  await sit(page, host);
  await setHidden(page, true);
  await command(host, { type: "chat", text: "By now the server has heard that nobody looks" });
  const friend = await anotherBrowser();
  await sit(friend, { ...(await joinRoom(host)), server: far });
  await expect(prompt(friend)).toContainText("The clock starts once you are both here.");
  expect((await stateOf(host)).clock).toEqual({ ms: [600_000, 600_000], running: null });

  await setHidden(page, false);
  await expect(friend.getByRole("timer").last()).toHaveText(/^9:5\d$/);
  await command(host, { type: "resign" });
  await button(friend, "Next round").click();
  await expect(prompt(page)).toContainText("The game goes on by itself in 0:0");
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
  await expect(strip.getByRole("timer")).toHaveText(/^9:5\d$/);
  expect((await stateOf(host)).seats[0].online).toBe(true);
  await expectAccessible(page);

  await strip.getByRole("link", { name: "Back to the game" }).click();
  await chooseFromMenu(page, "Replay of round 1");
  await page.getByRole("slider").waitFor();
  await expect(strip.getByRole("timer")).toBeVisible();
  expect((await stateOf(host)).seats[0].online).toBe(true);
  await page.getByLabel("Language").selectOption("ru");
  await expect(strip).toContainText("Ваш ход");
  await page.getByRole("link", { name: "Чаутари" }).click();
  await expect(page).toHaveURL("/");
});

test("a host dismisses the wrong guest, whose lines go, and then withdraws the invite", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  const stranger = await anotherBrowser();
  await Promise.all([sit(page, host), sit(stranger, guest)]);
  await command(guest, { type: "chat", text: "Surprise" });
  await button(page, "Not your friend?").click();
  await confirm(page, "Dismiss the guest");
  await expect(page.getByLabel("Invite link")).toBeVisible();
  await expect(stranger.getByRole("alert")).toHaveText("The host has freed your seat.");

  await joinRoom(host, "Chandra");
  await button(page, "Chat").click();
  await expect(page.getByRole("log")).toHaveText("Only the two of you can read this.");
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
