import { button, chooseFromMenu, createMatch, createRoom, expect, point, sit, status, test } from "./harness";

test("a private link carries the seat to another device, and leaves the address bar", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host] = await createMatch(server, { game: "bagh_chal" });
  await sit(page, host);
  await chooseFromMenu(page, "Continue on another device");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = new URL(await page.getByLabel("Private link").inputValue());
  expect(link.hash).toContain(host.token);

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
  expect(addresses.join()).not.toContain(host.token);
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

test("with storage blocked the game plays, outlives a reload and offers the private link", async ({ page, server }) => {
  await page.addInitScript(() => {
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
  await button(page, "Keep your private link").click();
  await expect(page.getByLabel("Private link")).toHaveValue(/#seat=[0-9a-f]{40}$/);
});
