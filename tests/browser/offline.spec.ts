import type { Page } from "@playwright/test";
import {
  button,
  cell,
  chooseFromMenu,
  chooseLevel,
  createMatch,
  expect,
  expectAccessible,
  openRules,
  point,
  resign,
  setHidden,
  setUpBrowser,
  sit,
  status,
  test,
} from "./harness";
import { FIVE_CAPTURES } from "./harness/boards";
import { botsFleet, expectKept, STORED, startLocal, storeJournals } from "./harness/device";
import { Releases } from "./harness/releases";

const banner = (page: Page) => page.locator(".banner");

async function play(page: Page, moves: string[]): Promise<void> {
  for (const move of moves) {
    const points = move.split("-");
    for (const at of points) await point(page, at).click();
    await expect(point(page, points.at(-1) ?? "")).toHaveAttribute("aria-label", /goat|tiger/);
  }
}

async function startOnOneDevice(page: Page, address = "/bagh-chal"): Promise<void> {
  await page.goto(address);
  await startLocal(page, "Two on this device");
}

/** Opens one of the fixture's matches. */
async function openStored(page: Page, name: string, query = ""): Promise<void> {
  await storeJournals(page);
  await page.goto(`/r/local${STORED[name]?.id}${query}`);
}

test("after one visit and a restart with no server, a round of each game is played and reviewed", async ({
  playwright,
  launchOptions,
  ownServer,
  faults,
}, testInfo) => {
  const server = await ownServer();
  const open = async () => {
    const options = { ...launchOptions, serviceWorkers: "allow" } as const;
    const context = await playwright.chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
    await setUpBrowser(context, faults, true);
    const page = await context.newPage();
    await page.goto(server.url);
    return page;
  };
  const first = await open();
  await expectKept(first);
  for (const tag of ["ru", "en"]) {
    await first.locator(".language-switch select").selectOption(tag);
    await expect(first.locator("html")).toHaveAttribute("lang", tag);
    await expectKept(first);
  }
  await (await first.context().newCDPSession(first)).send("Network.clearBrowserCache");
  await first.context().close();
  await server.stop();

  const page = await open();
  try {
    await page.goto(`${server.url}/sea-battle`);
    await startLocal(page);
    await button(page, "Ready").click();
    await expect(status(page)).toHaveText("Your turn");
    for (const at of await botsFleet(page)) {
      await cell(page, "Opponent's sea", at).click();
      await expect(cell(page, "Opponent's sea", at)).toHaveAttribute("aria-label", /hit|sunk/);
    }
    await expect(status(page)).toContainText("You win");
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("heading", { name: "Skill and luck" })).toBeVisible();

    await page.goto(`${server.url}/bagh-chal`);
    await chooseLevel(page, 12);
    await startLocal(page, "Goats");
    await play(page, ["c3"]);
    await expect(status(page)).toHaveText("Your turn");
    await button(page, "Take back").click();
    await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, empty");

    await startOnOneDevice(page, `${server.url}/bagh-chal`);
    await play(page, FIVE_CAPTURES);
    await expect(status(page)).toContainText("win");
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.locator(".coach")).toBeVisible();

    await page.goto(`${server.url}/bagh-chal`);
    await page.getByText("A friend online").click();
    await button(page, "Play").click();
    await expect(page.getByText("The server can't be reached")).toBeVisible();
    await page.goto(server.url);
    await expect(page.getByRole("link", { name: /Expert/ })).toBeVisible();
    await page.evaluate(() => localStorage.setItem("chautari.language", '"ru"'));
    await page.goto(`${server.url}/sea-battle/rules`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Как играть");
  } finally {
    await page.context().close();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a local match under a sub-path goes on through an upgrade, and past a broken release", async ({
    page,
    ownServer,
  }) => {
    const releases = new Releases();
    const site = `${await releases.start()}/club/`;
    const server = await ownServer({ "public-url": site });
    const script = page.locator('script[type="module"]');
    const kept = () =>
      page.evaluate(async () =>
        (
          await Promise.all(
            (
              await caches.keys()
            ).map(async (name) => ((await (await caches.open(name)).match(document.baseURI)) ? name : "")),
          )
        ).join(),
      );
    // Chromium can lose a navigation that comes while one worker takes over from another.
    const hasOneWorker = () =>
      page.evaluate(async () => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        return !installing && !waiting && active?.state === "activated";
      });
    try {
      releases.upstream = server.url;
      await startOnOneDevice(page, `${site}bagh-chal`);
      await expectKept(page);
      const match = page.url();
      await play(page, FIVE_CAPTURES.slice(0, 2));

      releases.current = "second";
      await setHidden(page, false);
      await expect.poll(kept).toContain("second");
      await play(page, FIVE_CAPTURES.slice(2, 4));
      await expect(script).toHaveAttribute("src", /first/);
      await chooseFromMenu(page, "New game");
      await expect(script).toHaveAttribute("src", /second/);

      // The page that is on the device starts once more, and the next visit has the server's.
      releases.current = "broken";
      await page.goto(match);
      await expect(script).toHaveAttribute("src", /second/);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect.poll(() => page.evaluate(async () => (await caches.keys()).join())).toContain("broken");
      await expect.poll(hasOneWorker).toBe(true);
      await expect(async () => {
        await page.goto(match);
        await expect(page.getByRole("alert")).toContainText("didn't load", { timeout: 1_000 });
      }).toPass();
      releases.current = "third";
      await button(page, "Try again").click();
      await play(page, FIVE_CAPTURES.slice(4, 6));
      await expect.poll(kept).toContain("third");
      await expect.poll(hasOneWorker).toBe(true);

      releases.upstream = null;
      await page.reload();
      await expect(script).toHaveAttribute("src", /third/);
      await play(page, FIVE_CAPTURES.slice(6));
      await expect(status(page)).toContainText("win");
      expect(await page.evaluate(async () => (await fetch("api/site")).status)).toBe(502);
    } finally {
      releases.dispose();
    }
  });
});

test("on plain http an open page plays on without the server, and two bots play", async ({ page, ownServer }) => {
  const server = await ownServer();
  await page.goto(`http://games.example.test:${server.port}/bagh-chal`);
  await page.waitForFunction(() => localStorage["chautari.engine"] === "true");
  await server.stop();
  await chooseLevel(page, 2);
  await page.getByText("Watch bots").click();
  await expect(page.locator('[role="grid"] [aria-label*="goat"]').nth(2)).toBeVisible();
  await expect(page).toHaveURL(/\/r\/local/);
});

test("two bots play by house rules without the server, and the round is reviewed", async ({ page, context }) => {
  await page.addInitScript(() => localStorage.setItem("chautari.bot-pace", '"fast"'));
  await page.goto("/sea-battle");
  await context.route("**/api/**", (route) => route.abort());
  await openRules(page);
  await page.getByLabel("Storm").check();
  await button(page, "Watch bots").click();
  await expect(page).toHaveURL(/\/r\/local/);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: "Skill and luck" })).toBeVisible();
  await expect(page.getByRole("grid").first().locator("td")).toHaveCount(8 * 8);
});

test("a bot that is played at once on a first visit plays on without the network", async ({ page, ownServer }) => {
  const server = await ownServer();
  await page.goto(server.url);
  await button(page, "Play a bot").first().click();
  await button(page, "Ready").waitFor();
  await server.stop();
  await button(page, "Ready").click();
  await expect(async () => {
    await page.locator(".waters-far .invites-tap").first().click({ timeout: 500 });
    expect(await page.locator(".waters-near .sea-ring").count()).toBeGreaterThan(0);
  }).toPass({ intervals: [0] });
  await expect(banner(page)).toBeEmpty();
});

test("the server's expert and coach are not told the players' names", async ({ page }) => {
  await page.goto("/bagh-chal");
  await page.getByText("Two on this device").click();
  await page.getByLabel("One name").fill("Asha");
  await startLocal(page);
  await play(page, ["c3"]);
  await resign(page);
  const [answer] = await Promise.all([
    page.waitForResponse("**/api/device/review"),
    page.getByRole("link", { name: "Review" }).click(),
  ]);
  expect(answer.status()).toBe(200);
  expect(answer.request().postData()).not.toContain("Asha");
});

test("two tabs share a local match, and a reload keeps it", async ({ page }) => {
  await startOnOneDevice(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await play(page, ["c3"]);
  await expect(point(other, "c3")).toHaveAttribute("aria-label", /goat/);
  await play(other, ["a1-b1"]);
  await expect(point(page, "b1")).toHaveAttribute("aria-label", /tiger/);
  await other.close();
  await page.reload();
  await play(page, ["a1"]);
  await button(page, "Take back").click();
  await expect(point(page, "a1")).toHaveAttribute("aria-label", "a1, empty");
});

test("a stored match opens, asks the server's expert and coach, and has a rematch", async ({ page }) => {
  const asked = page.waitForResponse("**/api/device/bot");
  await openStored(page, "underway");
  expect((await asked).status()).toBe(200);
  await expect(status(page)).toHaveText("Your turn");
  await resign(page);
  const match = page.url();
  await button(page, "Rematch").click();
  await expect(page).not.toHaveURL(match);
  await expect(status(page)).toHaveText("Your turn");

  const reviewed = page.waitForResponse("**/api/device/review");
  await page.goto(`${match}?replay=1&review`);
  expect((await reviewed).status()).toBe(200);
});

test("a local clock stands while the page is hidden, and runs out while it is not", async ({ page }) => {
  await page.clock.install();
  await page.goto("/bagh-chal");
  await startLocal(page, "Goats", "5+5");
  await expect(status(page)).toHaveText("Your turn");
  await page.clock.fastForward("02:00");
  await setHidden(page, true);
  await page.clock.fastForward("30:00");
  await setHidden(page, false);
  await expect(page.getByRole("timer").filter({ hasText: /^2:[3-5]/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("timer").filter({ hasText: /^2:[2-5]/ })).toBeVisible();
  await page.clock.fastForward("03:00");
  await expect(status(page)).toContainText("You lose");
});

test("a match that can't be stored says so, plays on, and is stored once it can be", async ({ page }) => {
  await startOnOneDevice(page);
  await play(page, ["c3"]);
  const put = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return put;
  });
  await play(page, ["a1-b1"]);
  await expect(page.getByText("can't store this match")).toBeVisible();
  await play(page, ["a1"]);
  await put.evaluate((put) => Object.assign(IDBObjectStore.prototype, { put }) && null);
  await play(page, ["b1-c1"]);
  await expect(page.getByText("can't store this match")).toHaveCount(0);
  await page.reload();
  await expect(point(page, "a1")).toHaveAttribute("aria-label", /goat/);
});

test("sharing uploads a finished match, whose replay says where it was played", async ({ page, anotherBrowser }) => {
  await openStored(page, "one_device", "?replay=1&move=3");
  const local = page.url();
  await button(page, "Share").click();
  await expectAccessible(page);
  await page.route("**/api/device/matches", (route) => route.abort(), { times: 1 });
  await button(page, "Send and get a link").click();
  await expect(page.getByRole("dialog")).toContainText("can't be reached");
  await button(page, "Send and get a link").click();
  await expect(page.getByLabel("Link to the replay")).toBeFocused();

  const friend = await anotherBrowser();
  await friend.goto(await page.getByLabel("Link to the replay").inputValue());
  await expect(status(friend)).toContainText("Move 3 of");
  await expect(friend.getByText("Played on a device")).toBeVisible();
  expect((await friend.goto(local))?.status()).toBe(200);
  await expect(friend.getByText("another device")).toBeVisible();
});

test("without the server a match by link shows its last known board, marked as such", async ({ page, server }) => {
  const [host] = await createMatch(server, { game: "bagh_chal" });
  await sit(page, host);
  await play(page, ["c3"]);
  await page.waitForFunction((room) => localStorage["chautari.places"]?.includes(room), host.room);
  let isReachable = false;
  await page.routeWebSocket(/socket/, (socket) => (isReachable ? socket.connectToServer() : socket.close()));
  await page.reload();
  await expect(banner(page)).toContainText("last known board");
  await expect(point(page, "c3")).toHaveAttribute("aria-label", /goat/);
  isReachable = true;
  await expect(banner(page)).toBeEmpty();
});
