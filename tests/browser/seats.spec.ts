import { button, chooseFromMenu, createMatch, createRoom, expect, point, sit, status, test } from "./harness";

test("a match's own link for another device leads to its seat, and no secret stays in an address", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host] = await createMatch(server, { game: "bagh_chal" });
  await sit(page, host);
  await chooseFromMenu(page, "Continue on another device");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = new URL(await page.getByLabel("Your link").inputValue());
  await button(page, "Close").click();

  const laptop = await anotherBrowser();
  const addresses: string[] = [];
  laptop.on("request", (request) => addresses.push(request.url()));
  laptop.on("websocket", (socket) => addresses.push(socket.url()));
  // As someone does who first opened the ordinary link there.
  await sit(laptop, { ...host, token: null });
  await laptop.goto(link.href);
  await expect(status(laptop)).toHaveText("Your turn");
  await expect(laptop).toHaveURL(`/r/${host.room}`);
  await laptop.reload();
  await point(laptop, "c3").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, goat");
  expect(addresses.join()).not.toContain(link.hash.slice("#link=".length));
});

test("a damaged private link says so, and never costs a seat already held", async ({ page, server }) => {
  const [host] = await createMatch(server, { game: "bagh_chal" });
  const damaged = { ...host, token: host.token?.slice(0, -1) ?? null };
  await sit(page, damaged);
  await expect(page.getByText("That private link doesn't fit this game.")).toBeVisible();
  await sit(page, host);
  await expect(status(page)).toHaveText("Your turn");
  await page.goto("/");
  await sit(page, damaged);
  await expect(status(page)).toHaveText("Your turn");
});

test("with storage and cookies blocked the game plays, outlives a reload and offers a recovery card", async ({
  page,
  server,
}) => {
  await page.route("**/api/keyring", (route) => route.fulfill({ json: { keys: [], seats: [] } }));
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "cookieEnabled", { value: false });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const host = await createRoom(server, { game: "bagh_chal", first: "guest" });
  await page.goto(`/r/${host.room}`);
  await button(page, "Join").click();
  await expect(status(page)).toHaveText("Your turn");
  await page.reload();
  await point(page, "c3").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, goat");
  await page.getByRole("link", { name: "Make a recovery card" }).click();
  await button(page, "Recovery card").click();
  await button(page, "Make a card").click();
  await expect(page.locator("code")).toHaveText(/^\w{4}(-\w{4}){5}$/);
});

test("with storage full the game plays, and the cookie seats another tab", async ({ page, server }) => {
  await page.context().addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const host = await createRoom(server, { game: "bagh_chal", first: "guest" });
  await page.goto(`/r/${host.room}`);
  await button(page, "Join").click();
  await expect(status(page)).toHaveText("Your turn");
  await expect.poll(() => page.context().cookies()).toHaveLength(1);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await point(tab, "c3").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, goat");
});
