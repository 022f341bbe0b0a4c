import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Page } from "@playwright/test";
import { WebSocket } from "ws";
import { test as base, button, createMatch, expect, playMoves, point, resign, sit, status } from "./harness";
import { ReverseProxy, snippet } from "./harness/proxies";

const test = base.extend<{ front: ReverseProxy }>({
  front: async ({ playwright: _ }, use) => {
    const front = await ReverseProxy.reserve();
    await use(front);
    await front.dispose();
  },
});
test.use({ ignoreHTTPSErrors: true });

/** The guide's nginx snippet, changed as the guide says for a site of Chautari's own. */
function wholeSite(port: number): string {
  return snippet("nginx", port).replace("/games/", "/");
}

/** Notes each request that fails, or leads out of `site`. */
function noteStrays(page: Page, site: string, strays: string[]): void {
  page.on("request", (request) => request.url().startsWith(site) || strays.push(request.url()));
  page.on("response", (response) => response.status() < 400 || strays.push(`${response.status()} ${response.url()}`));
}

async function expectAllToWork(host: Page, guest: Page, site: string): Promise<void> {
  const strays: string[] = [];
  for (const page of [host, guest]) noteStrays(page, site, strays);

  await host.goto(site);
  await host.getByRole("link", { name: "Bagh-Chal" }).click();
  await host.getByRole("link", { name: "How to play" }).click();
  await expect(host).toHaveURL(`${site}/bagh-chal/rules`);
  await host.reload();
  await expect(host.getByRole("heading", { name: "How to play Bagh-Chal" })).toBeVisible();
  await host.goBack();
  await host.getByText("A friend online").click();
  await button(host, "Play").click();
  const link = await host.getByLabel("Invite link").inputValue();
  expect(link.replace(/\w+$/, "")).toBe(`${site}/r/`);

  await guest.goto(link);
  const picture = (await guest.locator('[property="og:image"]').getAttribute("content")) ?? "";
  expect(await guest.evaluate(async (url) => (await fetch(url)).headers.get("content-type"), picture)).toBe(
    "image/png",
  );
  await button(guest, "Join").click();
  for (const page of [host, guest]) await expect(status(page)).toContainText("turn");
  const [goats, tigers] = (await status(host).innerText()).includes("Your turn") ? [host, guest] : [guest, host];
  await point(goats, "c3").click();
  await expect(point(tigers, "c3")).toHaveAttribute("aria-label", /goat/);
  await tigers.reload();
  await resign(tigers);
  await expect(status(goats)).toContainText("You win");

  for (const page of [host, guest]) await button(page, "Rematch").click();
  await expect(host).not.toHaveURL(link);
  await expect(status(tigers)).toContainText("Your turn");
  await expect(guest).toHaveURL(host.url());
  await host.goto(`${link}?replay=1&move=1`);
  await expect(point(host, "c3")).toHaveAttribute("aria-label", /goat/);
  expect(strays).toEqual([]);
}

test("all works under a sub-path behind nginx, which keeps it", async ({ page, anotherBrowser, ownServer, front }) => {
  const site = `http://example.test:${front.port}/games`;
  const server = await ownServer({ "public-url": site, "trusted-proxies": "127.0.0.1" });
  await front.runNginx(snippet("nginx", server.port));
  await expectAllToWork(page, await anotherBrowser(), site);
});

test("all works under a sub-path behind Caddy with TLS, which strips it", async ({
  page,
  anotherBrowser,
  ownServer,
  front,
}) => {
  const site = `https://example.test:${front.port}/games`;
  const server = await ownServer({ "public-url": site, "trusted-proxies": "127.0.0.1" });
  await front.runCaddy(snippet("caddyfile", server.port).replace("example.org", "example.test"));
  await expectAllToWork(page, await anotherBrowser(), site);
});

test("the page and the log name the cause when nginx drops Upgrade", async ({ page, ownServer, front }) => {
  const server = await ownServer();
  const [{ room }] = await createMatch(server, { game: "bagh_chal" });
  await front.runNginx(wholeSite(server.port).replace(/proxy_set_header Upgrade .*/, ""));
  await page.goto(`http://127.0.0.1:${front.port}/r/${room}`);
  await expect(page.getByRole("alert")).toContainText("drops the WebSocket Upgrade header");
  await expect.poll(() => server.log).toContain("without its Upgrade header");
});

test("behind nginx with no public URL, links lead to the proxy", async ({ page, ownServer, front }) => {
  const server = await ownServer({ "trusted-proxies": "127.0.0.1" });
  await front.runNginx(wholeSite(server.port));
  const site = `http://example.test:${front.port}/`;
  await page.goto(site);
  expect(await page.locator('[property="og:image"]').getAttribute("content")).toContain(site);
});

test("a player who thinks for longer than nginx's idle limit stays connected", async ({ page, ownServer, front }) => {
  // A tenth of the real heartbeat, and of nginx's own limit.
  const server = await ownServer({ heartbeat: "300ms" });
  const mute = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(mute.unref(), "listening");
  const mutePort = (mute.address() as AddressInfo).port;
  await front.runNginx(
    `proxy_read_timeout 6s; ${wholeSite(server.port)} location /mute { proxy_pass http://127.0.0.1:${mutePort}; }`,
  );
  const site = `http://127.0.0.1:${front.port}`;
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });

  await sit(page, host, site);
  await expect(status(page)).toContainText("Your turn");
  const reconnections: string[] = [];
  page.on("websocket", (socket) => socket.url().includes("/rooms/") && reconnections.push(socket.url()));
  // The page sends pings of its own. This client doesn't, so only the server's heartbeat keeps it.
  const quiet = new WebSocket(`${site.replace("http", "ws")}/api/rooms/${guest.room}/socket`);
  const heard: string[] = [];
  quiet.on("message", (message) => heard.push(String(message)));
  await once(quiet, "open");
  quiet.send(JSON.stringify({ type: "hello", token: guest.token }));
  await expect.poll(() => heard).not.toEqual([]);

  // The limit has passed once nginx gives up on a younger connection that has no heartbeat.
  expect((await fetch(`${site}/mute`)).status).toBe(504);
  await point(page, "c3").click();
  await expect.poll(() => heard.at(-1)).toContain('"last":"c3"');
  await playMoves([guest], ["a1-a2"]);
  await expect(point(page, "a2")).toHaveAttribute("aria-label", /tiger/);
  expect(reconnections).toEqual([]);
  quiet.close();
  mute.close();
});
