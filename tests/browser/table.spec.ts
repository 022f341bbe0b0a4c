import type { Page } from "@playwright/test";
import {
  act,
  button,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  expectFit,
  joinRoom,
  point,
  resign,
  setHidden,
  sit,
  stateOf,
  status,
  test,
} from "./harness";

const BAGH_CHAL = { game: "bagh_chal" };

async function pressTogether(pages: Page[], name: string): Promise<void> {
  for (const page of pages) await button(page, name).waitFor();
  await Promise.all(pages.map((page) => button(page, name).click()));
}

test("Ready, Next round and Rematch pressed together count once, and spectators come along", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle", rounds: 3 });
  const [friend, spectator] = [await anotherBrowser(), await anotherBrowser()];
  await Promise.all([sit(page, host), sit(friend, guest), sit(spectator, { ...host, token: null })]);
  await expect(page.getByRole("img", { name: "1 watching" })).toBeVisible();

  await pressTogether([page, friend], "Ready");
  await expect(status(page)).toHaveText("Your turn");
  await resign(page);
  await expect(status(friend)).toHaveText("You win this round");
  await expect(friend.getByText("Asha resigned.")).toBeVisible();
  await expectFit(friend, "whole");
  await pressTogether([page, friend], "Next round");
  await expect(page.getByText("Round 2 of 3")).toBeVisible();
  await expect(page.getByText("0–1")).toBeVisible();

  await chooseFromMenu(page, "Leave match");
  await button(page, "Leave match").click();
  await expect(status(page)).toHaveText("You lose the match");
  await expect(status(spectator)).toHaveText("Bikash wins the match");
  await expect(friend.getByText("Asha left the match.")).toBeVisible();
  await pressTogether([page, friend], "Rematch");
  await expect(status(page)).toHaveText("Place your ships");
  const { next_room } = await stateOf(host);
  for (const viewer of [page, friend, spectator]) await expect(viewer).toHaveURL(`/r/${next_room}`);
  await expect(status(friend)).toHaveText("Place your ships");
  await expect(spectator.getByText("You are watching.")).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("link", { name: "Go to the rematch" })).toBeVisible();
});

test("resigning asks first", async ({ page, server }) => {
  const [host] = await createMatch(server, BAGH_CHAL);
  await sit(page, host);
  await button(page, "Resign").click();
  await button(page, "Cancel").click();
  await expect(button(page, "Resign")).toBeFocused();
  await point(page, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
});

test("a takeback is accepted, a draw declined and then agreed", async ({ page, anotherBrowser, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  const friend = await anotherBrowser();
  await Promise.all([sit(page, host), sit(friend, guest)]);
  await button(page, "Take back").click();
  await expect(page.getByText("There is no move to take back.")).toBeVisible();
  await point(page, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
  await button(page, "Take back").click();
  await expect(friend.getByText("Asha asks to take back the last move.")).toBeVisible();
  await button(friend, "Accept").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, empty");

  await button(page, "Draw").click();
  await expect(page.getByText("Waiting for Bikash to agree.")).toBeVisible();
  await button(friend, "Decline").click();
  await expect(page.getByText("Bikash said no.")).toBeVisible();
  await button(friend, "Draw").click();
  await button(page, "Accept").click();
  await expect(status(friend)).toHaveText("A draw");
});

test("chat stays text, outlives a reload and can be muted", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  const markup = '<img src="x"> नमस्ते';
  const lines = page.getByRole("log").getByRole("paragraph");
  await sit(page, host);
  await command(guest, { type: "chat", text: markup });
  await expect(page.getByText(`Bikash: ${markup}`)).toBeVisible();
  await page.getByRole("button", { name: "Chat 1 new message" }).click();
  await button(page, "Good luck!").click();
  await page.getByLabel("Message", { exact: true }).fill("Mind the tigers");
  await page.keyboard.press("Enter");
  const said = [`Bikash: ${markup}`, "Asha: Good luck!", "Asha: Mind the tigers"];
  await expect(lines).toHaveText(said);

  await page.reload();
  await button(page, "Chat").click();
  await expect(lines).toHaveText(said);
  await page.getByRole("switch", { name: "Mute" }).click();
  await command(guest, { type: "chat", text: "Grr" });
  await button(page, "Oops!").click();
  await expect(lines).toHaveText([...said.slice(1), "Asha: Oops!", "Your friend's messages are hidden."]);
});

test("what a host's client says while waiting is there once the friend has joined", async ({ page, server }) => {
  const host = await createRoom(server, { ...BAGH_CHAL, name: "Asha" });
  await sit(page, host);
  await command(host, { type: "chat", text: "Back in a minute" });
  const guest = await joinRoom(host);
  await button(page, "Chat").click();
  await expect(page.getByRole("log")).toHaveText("Asha: Back in a minute");
  await page.goto("/");
  await sit(page, guest);
  await page.getByRole("button", { name: "Chat 1 new message" }).click();
  await expect(page.getByRole("log")).toHaveText("Asha: Back in a minute");
});

test("beside a clock and a score, a phone still shows whether the friend is there", async ({ page, server }) => {
  const [host] = await createMatch(server, { ...BAGH_CHAL, rounds: 2, clock: { seconds: 900, increment: 0 } });
  await sit(page, host);
  const presence = page.locator(".player").getByText("away");
  expect(await presence.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test("a clock runs down, and the server ends the round", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, clock: { seconds: 3600, increment: 0 } });
  await sit(page, host);
  await command(guest, { type: "chat", text: "Here" });
  const shown = await page.getByRole("timer").first().innerText();
  await expect(page.getByRole("timer").first()).not.toHaveText(shown);
  await expect(page.getByRole("timer")).toHaveText([/^5\d:\d\d$/, "1:00:00"]);

  const hurried = await createRoom(server, { ...BAGH_CHAL, opponent: "bot", clock: { seconds: 1, increment: 0 } });
  await sit(page, hurried);
  await expect(status(page)).toHaveText("You lose");
  await expect(page.getByText("You ran out of time.")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(["0:00", "0:01"]);
});

test("a hidden tab calls its player back by title, icon and notification", { tag: "@notifications" }, async ({
  anotherBrowser,
  server,
}) => {
  const page = await anotherBrowser({ viewport: { width: 1280, height: 800 }, permissions: ["notifications"] });
  const notified: string[] = [];
  await page.exposeFunction("notified", (title: string) => notified.push(title));
  await page.addInitScript(`Notification = class extends Notification {
    constructor(title, options) { super(title, options); notified(title); }
  }`);
  const host = await createRoom(server, { ...BAGH_CHAL, first: "guest" });
  await sit(page, host);
  await page.getByRole("switch", { name: "Notify me" }).click();
  await expect(page.getByRole("switch", { name: "Notify me" })).toBeChecked();

  await setHidden(page, true);
  const guest = await joinRoom(host);
  await expect(page).toHaveTitle(/^● Bikash has joined/);
  await act(guest, { type: "move", move: "c3" });
  await expect(page).toHaveTitle(/^● Your turn/);
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute("href", "icon-calling.svg");
  await expect.poll(() => notified).toEqual(["Bikash has joined.", "Your turn"]);
  await setHidden(page, false);
  await expect(page).toHaveTitle("Bagh-Chal · Chautari");
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute("href", "icon.svg");
});

test("a phone has a switch for its sounds, and is promised only a push", async ({ anotherBrowser, server }) => {
  const page = await anotherBrowser({ hasTouch: true, isMobile: true });
  await page.addInitScript(`window.tones = 0; OscillatorNode = class extends OscillatorNode {
    start(when) { super.start(when); tones++; }
  }; AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  }`);
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await sit(page, host);
  await status(page).tap();
  await expect.poll(() => page.evaluate("window.audio?.state")).toBe("running");
  await point(page, "c3").tap();
  await expect(status(page)).toHaveText("Bikash's turn");
  expect(await page.evaluate("tones")).toBe(1);

  await chooseFromMenu(page, "Preferences");
  await page.getByRole("switch", { name: "Sounds" }).click();
  await expect(page.getByRole("switch")).toHaveText([/Notify me while I/, "Sounds", "Aim, then confirm"]);
  await act(guest, { type: "move", move: "a1-a2" });
  await expect(status(page)).toHaveText("Your turn");
  expect(await page.evaluate("tones")).toBe(1);
});
