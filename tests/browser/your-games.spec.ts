import type { Page } from "@playwright/test";
import {
  act,
  button,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  joinRoom,
  point,
  setHidden,
  sit,
  status,
  type Ticket,
  test,
} from "./harness";

const BAGH_CHAL = { game: "bagh_chal" };

const rows = (page: Page) => page.getByRole("region", { name: "Your games" }).getByRole("listitem");

/** Opens the home page with seats stored as the first release stored them. */
async function holdAndGoHome(page: Page, tickets: Ticket[], url = ""): Promise<void> {
  const seats = tickets.map(({ room, token }) => ({ token, seat: 0, listed: true, room }));
  await page.goto(`${url}/healthz`);
  await page.evaluate((text) => localStorage.setItem("chautari.seats", text), JSON.stringify(seats));
  await page.goto(`${url}/`);
}

function keptOnServer(page: Page): Promise<unknown> {
  return page.waitForResponse((it) => it.url().endsWith("/keyring") && it.request().postDataJSON().seats.length > 0);
}

for (const store of ["SQLite", "two nodes"]) {
  test(`the list stays current, and what awaits the player comes first, on ${store}`, async ({
    page,
    server,
    twoNodes,
  }) => {
    const [one, other] = store === "SQLite" ? [server, server] : await twoNodes();
    const invite = await createRoom(one, { ...BAGH_CHAL, first: "guest", rounds: 3 });
    const [ended, rival] = await createMatch(one, BAGH_CHAL);
    await command(rival, { type: "resign" });
    const bots = await Promise.all([1, 2, 3].map(() => createRoom(one, { ...BAGH_CHAL, opponent: "bot" })));
    const asked: string[] = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await page.clock.install();
    const poll = () => page.clock.runFor(3_000);
    await holdAndGoHome(page, [invite, ended, ...bots], other.url);
    await expect(rows(page)).toHaveText([/Medium/, /Medium/, /Medium/]);
    await button(page, "Show all 5").click();
    await expect(rows(page).nth(3)).toContainText("Waiting for your friend");
    await expect(rows(page).nth(4)).toHaveText(/Bikash.*Finished · You won.*1–0.*just now.*Review/);
    await button(page, "Show fewer").click();

    await command(rival, { type: "offer", offer: "rematch" });
    const guest = await joinRoom(invite, "Chandra");
    await act(guest, { type: "move", move: "c3" });
    await command(guest, { type: "chat", text: "Your go" });
    await poll();
    await expect(rows(page)).toHaveText([/Chandra.*Your turn Round 1 of 3.*New message/, /Wants a rematch/, /Medium/]);
    await expectAccessible(page);

    await command(ended, { type: "offer", offer: "rematch" });
    await poll();
    await button(page, "Show all 6").click();
    await expect(rows(page).filter({ hasText: "Bikash" })).toHaveText([/Their turn/, /Finished/]);
    expect(asked.filter((path) => path.startsWith("/api/rooms"))).toEqual([]);

    await rows(page).first().getByRole("link").click();
    await expect(status(page)).toHaveText("Your turn");
    await page.getByRole("button", { name: "Chat" }).click();
    await page.goBack();
    await expect(rows(page).first()).toContainText("Chandra");
    await expect(rows(page).first()).not.toContainText("New message");
  });

  test(`seats outlive erased storage, go to another device, and are forgotten, on ${store}`, async ({
    page,
    anotherBrowser,
    server,
    twoNodes,
  }) => {
    const [one, other] = store === "SQLite" ? [server, server] : await twoNodes();
    const [host] = await createMatch(one, BAGH_CHAL);
    const invite = await createRoom(one, { game: "sea_battle" });
    await Promise.all([keptOnServer(page), holdAndGoHome(page, [host, invite], one.url)]);
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict" }]);

    // Another port has storage of its own, and the same cookies.
    await page.goto(`${other.url}/healthz`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${other.url}/r/${host.room}`);
    await expect(status(page)).toHaveText("Your turn");
    await page.goto(other.url);
    await expect(rows(page)).toHaveCount(2);

    await button(page, "Take your games to another device").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    const { hash } = new URL(await page.getByLabel("Private link").inputValue());
    await button(page, "Close").click();
    const secondTab = await page.context().newPage();
    await secondTab.goto(`${other.url}/r/${host.room}`);
    await expect(status(secondTab)).toHaveText("Your turn");
    await page.bringToFront();
    await button(page, "Forget this device").click();
    await Promise.all([page.waitForEvent("load"), button(page, "Forget").click()]);
    await expect(secondTab).toHaveURL(`${other.url}/`);
    expect(await page.context().cookies()).toEqual([]);
    await page.goto(`${other.url}/r/${host.room}`);
    await expect(page.getByText("You are watching")).toBeVisible();

    const laptop = await anotherBrowser();
    await laptop.goto(`${one.url}/${hash.slice(0, -1)}`);
    await expect(laptop.getByText("cut short or has expired")).toBeVisible();
    await laptop.goto(`${one.url}/${hash}`);
    await expect(laptop.getByText("2 games are now on this device too.")).toBeVisible();
    await expect(laptop).toHaveURL(`${one.url}/`);
    await rows(laptop).first().getByRole("link").click();
    await expect(status(laptop)).toHaveText("Your turn");
  });

  test(`the friend's private link never replaces one's own seat, on ${store}`, async ({ page, server, twoNodes }) => {
    const [one, other] = store === "SQLite" ? [server, server] : await twoNodes();
    const [host, guest] = await createMatch(one, BAGH_CHAL);
    await sit(page, host, other.url);
    await page.goto(other.url);
    await sit(page, guest, other.url);
    await expect(page).toHaveURL(/\?second$/);
    await page.reload();
    await expect(status(page)).toHaveText("Asha's turn");

    await page.goto(`${other.url}/r/${host.room}`);
    await point(page, "c3").click();
    await expect(status(page)).toHaveText("Bikash's turn");
    await page.goto(other.url);
    await expect(rows(page)).toHaveText([/Asha.*Your turn/, /Bikash.*Their turn/]);
    await rows(page).first().getByRole("link").click();
    await expect(status(page)).toHaveText("Your turn");
  });
}

test("a double tap removes one match, which can be brought back, and the focus stays in its row", async ({
  page,
  server,
}) => {
  await holdAndGoHome(page, await Promise.all([1, 2, 3].map(() => createRoom(server, BAGH_CHAL))));
  const remove = page.getByRole("button", { name: "Remove" });
  await remove.first().dblclick();
  await expect(remove).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(remove).toHaveCount(3);

  await remove.nth(1).focus();
  await page.keyboard.press("Enter");
  await expect(button(rows(page).nth(1), "Undo")).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("a list that can't be fetched shows what is known, says so, and tries again", async ({ page, server }) => {
  const [host] = await createMatch(server, BAGH_CHAL);
  await sit(page, host);
  await page.route("**/api/summaries", (route) => route.abort());
  await page.clock.install();
  await page.getByRole("link", { name: "Chautari" }).click();
  await expect(page.getByRole("alert")).toContainText("can't be reached");
  await expect(rows(page)).toHaveText([/Your turn/]);

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await act(host, { type: "move", move: "c3" });
  await page.unrouteAll();
  await button(page, "Try again").click();
  await page.clock.runFor(200);
  await expect(rows(page)).toHaveText([/Their turn/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a live match that was removed comes back when the friend moves", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, first: "guest" });
  await holdAndGoHome(page, [host]);
  await page.getByRole("button", { name: "Remove" }).click();
  await Promise.all([page.waitForResponse("**/api/summaries"), page.reload()]);
  await expect(rows(page)).toHaveCount(0);
  await act(guest, { type: "move", move: "c3" });
  await expect(rows(page)).toHaveText([/Your turn/]);
});

test("once a device is forgotten no tab writes anything back, not even one that was asleep", async ({
  page,
  server,
}) => {
  const [host] = await createMatch(server, { game: "sea_battle" });
  const [awake, asleep] = [await page.context().newPage(), await page.context().newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await Promise.all([keptOnServer(awake), sit(awake, host)]);
  await sit(asleep, host);
  await page.goto("/");
  await button(page, "Forget this device").click();
  await Promise.all([page.waitForEvent("load"), awake.waitForEvent("load"), button(page, "Forget").click()]);
  await setHidden(asleep, true);
  await Promise.all([
    asleep.waitForEvent("load"),
    asleep.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: false });
      document.dispatchEvent(new Event("visibilitychange"));
    }),
  ]);
  for (const tab of [page, awake, asleep]) await expect(tab.getByText("No sign-up")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    new RegExp(`${host.token}|${host.room}|Asha`),
  );
  expect(await page.context().cookies()).toEqual([]);
});

test("a seat that reaches the keyring while the device is being forgotten does not come back", async ({
  page,
  server,
}) => {
  const [host] = await createMatch(server, BAGH_CHAL);
  await Promise.all([keptOnServer(page), holdAndGoHome(page, [host])]);
  const seats = [{ room: host.room, token: host.token, seat: 0, listed: true }];
  await page.route(
    "**/api/keyring/forget",
    async (route) => {
      await route.fetch();
      await page.request.post("/api/keyring", { data: { seats } });
      await route.fulfill({ status: 204 });
    },
    { times: 1 },
  );
  await button(page, "Forget this device").click();
  const [read] = await Promise.all([page.waitForResponse("**/api/keyring"), button(page, "Forget").click()]);
  expect(await read.json()).toEqual({ seats: [] });
  expect(await page.context().cookies()).toEqual([]);
});
