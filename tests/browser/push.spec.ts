import type { Page } from "@playwright/test";
import {
  act,
  button,
  command,
  createMatch,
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
import { deviceLink, rows } from "./harness/players";
import { PushService } from "./harness/push";

const SLOW = { game: "bagh_chal", clock: { seconds: 86_400, per_move: true } };
const PHONE = { hasTouch: true, isMobile: true };

function notices(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => `${title}: ${body}`);
  });
}

for (const store of ["SQLite", "two nodes"]) {
  test(`a phone in a pocket is told of a game of a move a day, on ${store}`, async ({
    anotherBrowser,
    ownServer,
    twoNodes,
  }) => {
    const service = await new PushService().start();
    const flags = { "push-origins": service.origin };
    const [one, other = one] = store === "SQLite" ? [await ownServer(flags)] : await twoNodes(flags);
    const page = await anotherBrowser({ ...PHONE, serviceWorkers: "allow", permissions: ["notifications"] });
    await service.serve(page, one.url);
    await page.goto(`${one.url}/bagh-chal`);
    await page.getByText("A friend online").click();
    await page.getByRole("radio", { name: "Tigers" }).check();
    await page.getByRole("radio", { name: "Other" }).check();
    await page.getByRole("radio", { name: "1 day" }).check();
    await button(page, "Play").click();
    await page.waitForURL(/\/r\//);
    const room = { server: other, room: page.url().slice(-32), token: null };
    expect((await stateOf(room)).time_control).toEqual({ ...SLOW.clock, increment: 0 });
    const [subscribed] = await Promise.all([
      page.waitForResponse("**/api/player/push"),
      page.getByRole("button", { name: "Notify me" }).click(),
    ]);
    expect(subscribed.status()).toBe(204);

    await page.goto(`${one.url}/healthz`);
    await expect.poll(async () => (await stateOf(room)).seats[0].online).toBe(false);
    const guest = await joinRoom(room);
    await expect.poll(() => notices(page)).toEqual(["Bagh-Chal · Bikash: Your friend has joined."]);
    await act(guest, { type: "move", move: "c3" });
    await expect.poll(() => notices(page)).toEqual(["Bagh-Chal · Bikash: Your turn"]);

    await page.goBack();
    await expect(status(page)).toHaveText("Your turn");
    await expect.poll(() => notices(page)).toEqual([]);
    await setHidden(page, true);
    await command(guest, { type: "offer", offer: "draw" });
    await expect.poll(() => notices(page)).toEqual(["Bagh-Chal · Bikash: Offers a draw."]);

    const laptop = await anotherBrowser();
    await laptop.goto(await deviceLink(page, one.url));
    await rows(laptop).getByRole("link").click();
    await expect.poll(() => notices(page)).toEqual([]);
  });
}

test("permission is asked for once there is a wait ahead, and only on a tap", async ({ anotherBrowser, server }) => {
  const page = await anotherBrowser(PHONE);
  await page.addInitScript(`window.asked = 0; Notification.requestPermission = async () => (asked++, "denied")`);
  const [host] = await createMatch(server, SLOW);
  await sit(page, host);
  const offer = page.getByRole("button", { name: "Notify me" });
  await expect(status(page)).toHaveText("Your turn");
  await expect(offer).toHaveCount(0);
  await point(page, "c3").click();
  await expect(offer).toBeVisible();
  expect(await page.evaluate("asked")).toBe(0);
  await offer.click();
  await expect(page.getByRole("dialog")).toContainText("This browser blocks notifications");
  expect(await page.evaluate("asked")).toBe(1);
});

test("an iPhone is told that it needs the home screen", async ({ anotherBrowser, server }) => {
  const page = await anotherBrowser(PHONE);
  await page.addInitScript("navigator.standalone = false; delete window.PushManager; delete window.Notification");
  const [, guest] = await createMatch(server, SLOW);
  await sit(page, guest);
  await page.getByRole("button", { name: "Notify me" }).click();
  await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
});

test("a browser inside an iPhone app is sent to Safari", async ({ anotherBrowser, server }) => {
  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Instagram 350.0";
  const page = await anotherBrowser({ ...PHONE, userAgent });
  await page.addInitScript("navigator.standalone = false; delete window.PushManager; delete window.Notification");
  const [, guest] = await createMatch(server, SLOW);
  await sit(page, guest);
  await button(page, "Remind your friend").click();
  await expect(page.getByRole("dialog")).toContainText("Open this page in Safari");
});

test("plain HTTP says why notices are off, and offers a reminder to share", async ({ page, server }) => {
  const [, guest] = await createMatch(server, SLOW);
  const site = `http://games.example.test:${server.port}`;
  await sit(page, guest, site);
  await button(page, "Remind your friend").click();
  await expect(page.getByRole("dialog")).toContainText("plain HTTP");
  await expect(page.getByLabel("Reminder")).toHaveValue(`It's your move: ${site}/r/${guest.room}`);
  await expectAccessible(page);
});
