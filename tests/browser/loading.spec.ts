import type { Page } from "@playwright/test";
import { act, button, command, createMatch, createRoom, expect, point, setHidden, sit, status, test } from "./harness";
import { expectKept } from "./harness/device";

/** Fetching ahead would begin at this moment, so it would have been asked for before a later request is answered. */
async function waitForServiceWorker(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.evaluate(() => fetch("healthz").then(() => null));
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("an invite downloads only its own match, and the home page then all that can be played alone", async ({
    page,
    server,
    relay,
  }) => {
    const { room } = await createRoom(server, { game: "sea_battle" });
    await page.goto(`${relay.url}/r/${room}`);
    await button(page, "Join").waitFor();
    test.info().annotations.push({ type: "KiB until Join", description: String(relay.bytesDown / 1024) });
    expect(relay.bytesDown).toBeLessThan(100 * 1024);
    await page.getByLabel("Your name").fill("Bikash");
    await button(page, "Join").click();
    await button(page, "Ready").click();
    await waitForServiceWorker(page);
    const asked = (pattern: RegExp) => relay.requests.filter((path) => pattern.test(path));
    const parts = asked(/^\/assets\/.*\.js$/).map((path) => path.replace(/^\/assets\/|-[\w-]{8}\.js$/g, ""));
    expect(parts.filter((part) => !/^(Call|titles|rolldown-runtime)$/.test(part)).sort()).toEqual([
      "ChatPanel",
      "index",
      "locales/en/main",
      "locales/en/sea-battle",
      "play-sea-battle",
    ]);
    expect(asked(/files\.json|\.wasm$/)).toEqual([]);
    expect(asked(/^\/api\/rooms\/.*socket$/)).toHaveLength(1);
    expect(relay.bytesDown).toBeLessThan(120 * 1024);

    await page.goto(relay.url);
    await expectKept(page);
    expect(asked(/\.wasm$/)).toHaveLength(1);
    expect(asked(/tournament|group|admin|\.bin$|locales\/(?!en)/i)).toEqual([]);
    expect(page.workers()).toEqual([]);
  });

  test("nothing is fetched ahead for a browser that saves data", async ({ page, relay }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await page.goto(relay.url);
    await waitForServiceWorker(page);
    expect(relay.requests.filter((path) => /files\.json|engine/.test(path))).toEqual([]);
  });
});

test("Join, and later one's own board, are shown before the socket has answered", async ({ page, server }) => {
  const { room } = await createRoom(server, { game: "bagh_chal", name: "Asha", first: "guest" });
  let connect = () => {};
  let dialled = 0;
  await page.routeWebSocket(/rooms/, (socket) => {
    const said: (string | Buffer)[] = [];
    dialled++;
    socket.onMessage((message) => said.push(message));
    connect = () => {
      const upstream = socket.connectToServer();
      for (const message of said) upstream.send(message);
      socket.onMessage((message) => upstream.send(message));
    };
  });
  // Neither the socket nor the look at the cookie waits for the client's script.
  const cookieRead = page.waitForResponse("**/api/keyring");
  await page.route("**/assets/index-*.js", async (route) => {
    await expect.poll(() => dialled).toBeGreaterThan(0);
    await cookieRead;
    await route.continue();
  });
  await page.goto(`/r/${room}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Asha invites you");
  await Promise.all([page.waitForResponse("**/join"), button(page, "Join").click()]);
  connect();
  await point(page, "c3").click();
  await expect(status(page)).toContainText("Asha");
  expect(dialled).toBe(1);

  await page.waitForFunction((room) => localStorage["chautari.places"]?.includes(room), room);
  await page.reload();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", /goat/);
  await expect(page.locator(".banner")).toContainText("last known board");
  connect();
  await expect(page.locator(".banner")).toBeEmpty();
  expect(dialled).toBe(2);
});

test("a hidden home page keeps its socket only while a game may call the player", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", rounds: 1, first: "guest" });
  await sit(page, host);
  await page.waitForFunction((room) => localStorage["chautari.places"]?.includes(room), host.room);
  const [line] = await Promise.all([page.waitForEvent("websocket"), page.goto("/")]);
  await line.waitForEvent("framereceived");
  await setHidden(page, true);
  await act(guest, { type: "move", move: "c3" });
  await expect(page).toHaveTitle(/your move/);

  await Promise.all([line.waitForEvent("close"), command(guest, { type: "resign" })]);
  await Promise.all([page.waitForEvent("websocket"), setHidden(page, false)]);
});

test("a first visit, from the home page into a game, transfers under 105 KiB and then the engine", async ({
  page,
  context,
  server,
}) => {
  const downloads: Promise<[url: string, bytes: number]>[] = [];
  context.on("requestfinished", (request) => {
    // What is fetched ahead for play without a network keeps nobody waiting.
    if (request.resourceType() === "fetch" && !/\/api\/|\.wasm$/.test(request.url())) return;
    downloads.push(request.sizes().then((size) => [request.url(), size.responseHeadersSize + size.responseBodySize]));
  });
  // On plain http a browser takes gzip alone, which is the larger.
  await page.goto(`http://games.example.test:${server.port}/`);
  await page.getByRole("link", { name: "Sea Battle" }).click();
  await button(page, "Play").click();
  await button(page, "Ready").click();
  await expect(status(page)).toHaveText("Your turn");
  const kib = { page: 0, engine: 0 };
  for (const [url, bytes] of await Promise.all(downloads))
    kib[/engine|weights/.test(url) ? "engine" : "page"] += bytes / 1024;
  test.info().annotations.push({ type: "KiB", description: JSON.stringify(kib) });
  expect(kib.page).toBeGreaterThan(30);
  expect(kib.page).toBeLessThan(105);
  expect(kib.engine).toBeGreaterThan(100);
});

test("the site can be added to a home screen", async ({ page }) => {
  await page.goto("/bagh-chal/rules");
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, url).pathname).toBe("/");
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a part that fails to download says so, and comes on a second try", async ({ page }) => {
  await page.goto("/bagh-chal");
  await page.route("**/assets/RulesPage-*.js", (route) => route.abort());
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByRole("alert")).toContainText("can't be reached");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to play Bagh-Chal");
});
