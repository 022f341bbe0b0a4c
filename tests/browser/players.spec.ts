import { readFileSync } from "node:fs";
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
import { storeJournals } from "./harness/device";
import { deviceLink, hold, leaveBy, rows } from "./harness/players";
import { Tournament } from "./harness/tournaments";

const BAGH_CHAL = { game: "bagh_chal" };

const nameField = (page: Page) => page.getByLabel("Your name");
const devices = (page: Page) => page.getByRole("region", { name: "Your devices" }).getByRole("listitem");
const storage = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

/** Resolves once the server has the name. */
async function giveName(page: Page, name: string, base = ""): Promise<void> {
  await page.goto(`${base}/me`);
  await Promise.all([page.waitForResponse("**/api/player/notes"), nameField(page).fill(name)]);
}

async function eraseStorage(page: Page): Promise<void> {
  await page.goto("/healthz");
  await page.evaluate(() => localStorage.clear());
}

test("a visitor who only looks leaves nothing, and an invite downloads nothing of the player's page", async ({
  page,
  server,
}) => {
  const { room } = await createRoom(server, BAGH_CHAL);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await page.goto(`/r/${room}`);
  await expect(button(page, "Join")).toBeVisible();
  expect(asked.join()).not.toContain("api/player");
  expect(await storage(page)).not.toContain("players");
  expect(await page.context().cookies()).toEqual([]);
  await button(page, "Join").click();
  await expect(status(page)).toHaveText("Player 1's turn");
  expect(asked.join()).not.toMatch(/MeScreen|AddDevice|assets\/me-/);
});

test("a one-tap host adds a name and labels the invite, and renames in the match", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "Invite a friend").last().click();
  await button(page, "Add your name").click();
  await nameField(page).fill("Asha");
  await page.getByLabel("Who the invite is for").fill("Grandmother");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(button(page, "For Grandmother")).toBeVisible();
  const room = { server, room: page.url().slice(-32), token: null };
  await page.getByRole("link", { name: "Chautari" }).click();
  await expect(rows(page)).toHaveText([/Grandmother.*Waiting for your friend/]);
  await expect(page.getByRole("link", { name: "Asha" })).toBeVisible();

  await joinRoom(room);
  await rows(page).getByRole("link").click();
  await chooseFromMenu(page, "Preferences");
  await button(page, "Change your name").click();
  await nameField(page).fill("Asha Rai");
  await button(page, "Save").click();
  await expect.poll(async () => (await stateOf(room)).seats[0].name).toBe("Asha Rai");
});

for (const store of ["SQLite", "two nodes"]) {
  test(`two devices stay in step both ways, until one is removed, on ${store}`, async ({
    page: phone,
    anotherBrowser,
    server,
    twoNodes,
  }) => {
    const [one, other] = store === "SQLite" ? [server, server] : await twoNodes();
    const [host, guest] = await createMatch(one, BAGH_CHAL);
    await sit(phone, host);
    await giveName(phone, "Asha", one.url);
    const link = (await deviceLink(phone, one.url)).replace(one.url, other.url);
    const laptop = await anotherBrowser();
    // As in an installed app, which has no address bar.
    await laptop.goto(other.url);
    await laptop.getByLabel("Have a code?").fill(link);
    await button(laptop, "Open").click();
    await expect(rows(laptop)).toHaveText([/Bikash.*Your turn/]);
    await expect(laptop).toHaveURL(`${other.url}/`);
    await expect(devices(phone)).toHaveCount(2);
    await expectAccessible(phone);

    const stranger = await anotherBrowser();
    await stranger.goto(link);
    await expect(stranger.getByRole("alert")).toContainText("used already");
    await stranger.goto(link.slice(0, -3));
    await expect(stranger.getByRole("alert")).toContainText("cut short");

    await button(laptop, "Invite a friend").first().click();
    await phone.goto(
      await laptop
        .getByLabel("Invite link")
        .inputValue()
        .then((url) => url.replace(other.url, one.url)),
    );
    await expect(phone.getByLabel("Invite link")).toBeVisible();

    await command(guest, { type: "chat", text: "Your go" });
    await laptop.goto(other.url);
    await expect(rows(laptop).first()).toContainText("New message");
    await phone.goto(`${one.url}/r/${host.room}`);
    await phone.getByRole("button", { name: "Chat" }).click();
    await expect(rows(laptop).first()).not.toContainText("New message");

    await phone.goto(`${one.url}/me`);
    await button(devices(phone), "Remove").click();
    await button(phone, "Remove the device").click();
    await expect(laptop.getByRole("alert")).toContainText("This device was removed");
    await expect(devices(phone)).toHaveCount(1);
    expect(await storage(laptop)).not.toMatch(new RegExp(`${host.room}|Asha`));
    await expect.poll(() => laptop.context().cookies()).toEqual([]);
    await laptop.goto(`${other.url}/r/${host.room}`);
    await expect(laptop.getByText("You are watching")).toBeVisible();
  });
}

test("two devices that both have games are merged after asking, and lose nothing done offline", async ({
  page: phone,
  anotherBrowser,
  server,
  relay,
}) => {
  const laptop = await anotherBrowser();
  const [first] = await createMatch(server, BAGH_CHAL);
  const second = await createRoom(server, { game: "sea_battle" });
  await sit(phone, first);
  await hold(laptop, [second], relay.url);
  await expect(rows(laptop)).toHaveCount(1);
  await laptop.goto((await deviceLink(phone)).replace(server.url, relay.url));
  await expect(laptop.getByText("with 1 game")).toBeVisible();
  await expectAccessible(laptop);
  await button(laptop, "Yes, merge").click();
  await phone.goto("/");
  for (const device of [phone, laptop]) await expect(rows(device)).toHaveCount(2);

  await laptop.getByRole("link", { name: "You and your devices" }).click();
  await expect(devices(laptop)).toHaveCount(2);
  relay.cut();
  await nameField(laptop).fill("Asha");
  await phone.getByRole("button", { name: "Remove from the list: Sea Battle" }).click();
  relay.mend();
  await expect(phone.getByRole("link", { name: "Asha" })).toBeVisible();
  await laptop.goBack();
  await expect(rows(laptop)).toHaveText([/Bikash/]);
});

test("the cookie brings back a player whose storage was erased, and the card one whose cookie was too", async ({
  page,
  server,
}) => {
  const [host] = await createMatch(server, BAGH_CHAL);
  await page.goto("/t");
  await page.locator('button[type="submit"]').click();
  await page.waitForURL(/\/t\/\w+/);
  const tournament = page.url();
  await sit(page, host);
  await giveName(page, "Asha");
  const makeCard = async () => {
    await button(page, "Recovery card").click();
    // The card is shown even to someone who gave up waiting for it, as it has replaced the last.
    await page.route(
      "**/api/player/card",
      (route) =>
        button(page, "Cancel")
          .click()
          .then(() => route.continue()),
      { times: 1 },
    );
    await button(page, "Make a card").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    const code = await page.locator("code").innerText();
    await button(page, "Close").click();
    return code;
  };
  const [replaced, card] = [await makeCard(), await makeCard()];
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict" }]);

  await eraseStorage(page);
  await page.goto(`/r/${host.room}`);
  await expect(status(page)).toHaveText("Your turn");

  await eraseStorage(page);
  await page.context().clearCookies();
  await page.goto("/");
  const type = async (code: string) => {
    await page.getByLabel("Have a code?").fill(code);
    await button(page, "Open").click();
  };
  await type(replaced);
  await expect(page.getByRole("alert")).toContainText("A newer card has replaced this one");
  await button(page, "Close").click();
  await type(` ${card.toUpperCase().replaceAll("-", " ")} `);
  await expect(rows(page)).toHaveText([/Your turn/, /You run it/]);
  await expect(page.getByRole("link", { name: "Asha" })).toBeVisible();
  await page.getByLabel("Have a code?").fill(tournament);
  await button(page, "Open").click();
  await expect(page.getByRole("button", { name: "Start" })).toBeVisible();

  await page.goto("/me");
  const last = await makeCard();
  await leaveBy(page, "Done", "Leave this device");
  await page.goto(`/me#card=${last}`);
  await expect(rows(page)).toHaveCount(2);
});

test("two players on one device are kept apart, and Done leaves nothing of one in any tab", async ({
  page,
  server,
}) => {
  const [host] = await createMatch(server, { game: "sea_battle" });
  await sit(page, host);
  await giveName(page, "Asha");
  const invite = await createRoom(server, { ...BAGH_CHAL, name: "Dipak" });
  await page.goto(`/r/${invite.room}`);
  await expect(nameField(page)).toHaveValue("Asha");
  await leaveBy(page, "Switch player", "A new player");
  await expect(nameField(page)).toHaveValue("");
  await nameField(page).fill("Chandra");
  await button(page, "Join").click();
  await expect(status(page)).toHaveText("Dipak's turn");
  await page.goto(`/r/${host.room}`);
  await expect(page.getByText("You are watching")).toBeVisible();
  await page.goto("/");
  await expect(rows(page)).toHaveText([/Dipak/]);
  await leaveBy(page, "Switch player", "Asha");
  await expect(rows(page)).toHaveText([/Bikash/]);

  const [awake, asleep] = [await page.context().newPage(), await page.context().newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [awake, asleep]) await sit(tab, host);
  await page.goto("/me");
  await Promise.all([awake.waitForEvent("load"), leaveBy(page, "Done", "Leave this device")]);
  await setHidden(asleep, true).catch(() => {});
  await setHidden(asleep, false).catch(() => {});
  for (const tab of [page, awake, asleep]) await expect(tab.getByText("No sign-up")).toBeVisible();
  expect(await storage(page)).not.toMatch(new RegExp(`${host.token}|${host.room}|Asha|Bikash`));

  await eraseStorage(page);
  await page.goto("/");
  await expect(rows(page)).toHaveText([/Dipak/]);
  await expect(button(page, "Switch player")).toHaveCount(0);
  await page.goto("/me");
  await leaveBy(page, "Forget this device", "Forget");
  await expect(awake.getByText("No sign-up")).toBeVisible();
  expect(await storage(page)).not.toMatch(new RegExp(`${invite.room}|Chandra|players`));
  expect(await page.context().cookies()).toEqual([]);
});

test("somebody else's link can be kept apart on a device that is in use", async ({ page, anotherBrowser, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  const tablet = await anotherBrowser({ baseURL: server.url });
  await sit(tablet, guest);
  await giveName(tablet, "Bikash");
  await sit(page, host);
  await chooseFromMenu(page, "Continue on another device");
  await tablet.goto(await page.getByLabel("Your link").inputValue());
  await button(tablet, "No, keep them apart").click();
  await point(tablet, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
  await tablet.goto("/");
  await leaveBy(tablet, "Switch player", "Bikash");
  await expect(rows(tablet)).toHaveText([/Asha.*Your turn/]);
});

test("the player's page has the score against each opponent, downloads every game, and erases", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await act(host, { type: "move", move: "c3" });
  await command(guest, { type: "resign" });
  await command(guest, { type: "offer", offer: "rematch" });
  const rematch = { ...host, room: (await command(host, { type: "offer", offer: "rematch" })).next_room ?? "" };
  await command(rematch, { type: "resign" });
  await hold(page, [host]);
  await page.getByRole("link", { name: "Past games" }).click();
  const past = page.getByRole("region", { name: "Past games" });
  await past.getByText("Bikash Won 1, drawn 0, lost 1").click();
  await expect(past.getByRole("link")).toHaveText(["Bagh-Chal · You lost", "Bagh-Chal · You won"]);
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download all your games").click(),
  ]);
  const file = readFileSync(await download.path(), "utf8");
  for (const part of [host.room, rematch.room, '"c3"']) expect(file).toContain(part);

  await leaveBy(page, "Erase this player", "Erase for good");
  await expect(page.getByText("No sign-up")).toBeVisible();
  await expect.poll(async () => (await stateOf(host)).seats.map(({ name }) => name)).toEqual([null, "Bikash"]);
});

test("what the last release stored in a browser becomes a player by itself", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await command(guest, { type: "chat", text: "Read long ago" });
  const { created } = await Tournament.of(server, [], { title: "Class 7" });
  const own = { room: host.room, token: host.token, tournament: created.tournament, organiser: created.token };
  const fixture = readFileSync(new URL("../fixtures/storage-1.json", import.meta.url), "utf8");
  await storeJournals(page);
  await page.evaluate(
    (keys) => {
      for (const [key, value] of Object.entries(keys)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(fixture.replace(/\{(\w+)\}/g, (_, name: keyof typeof own) => own[name] ?? "")),
  );
  await page.goto("/");
  await expect(rows(page)).toHaveText([/Bikash.*Your turn/, /Class 7.*You run it/, /Expert.*On this device/]);
  await expect(rows(page).first()).not.toContainText("New message");
  await expect.poll(() => storage(page)).not.toMatch(new RegExp(`${host.token}|${created.token}`));
  await rows(page).last().getByRole("link").click();
  await expect(point(page, "c1")).toBeVisible();
  await page.goto("/bagh-chal");
  await expect(page.getByLabel("A friend online")).toBeChecked();

  const link = await deviceLink(page);
  await expect(page.getByRole("region", { name: "Past games" }).getByRole("group")).toHaveCount(4);
  const laptop = await anotherBrowser();
  await laptop.goto(link);
  await expect(rows(laptop)).toHaveText([/Bikash/, /Class 7/]);
  await expect(laptop.getByRole("link", { name: "Asha" })).toBeVisible();
  await laptop.goto(`${server.url}/bagh-chal/puzzles`);
  await expect(laptop.getByText(/^Solved: 3 of \d+/)).toBeVisible();
});
