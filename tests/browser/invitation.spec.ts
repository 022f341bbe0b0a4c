import type { Page } from "@playwright/test";
import { reachOf } from "../../web-client/src/net/reach";
import {
  button,
  cell,
  createRoom,
  expect,
  expectFit,
  fleetOf,
  grid,
  joinRoom,
  point,
  sit,
  stateOf,
  status,
  test,
} from "./harness";

async function invite(page: Page, address: string): Promise<string> {
  await page.goto(address);
  await page.getByText("A friend online").click();
  await page.getByLabel("Your name").fill("Asha");
  await button(page, "Play").click();
  return page.getByLabel("Invite link").inputValue();
}

test("two browsers play a whole round by link, with a reload halfway", async ({
  page: host,
  anotherBrowser,
  server,
}) => {
  await host.goto("/");
  await host.getByRole("link", { name: "Sea Battle" }).click();
  await host.getByText("A friend online").click();
  await host.getByLabel("Your name").fill("Asha");
  await button(host, "Play").click();
  const link = await host.getByLabel("Invite link").inputValue();
  expect(link).toMatch(new RegExp(`^${server.url}/r/[a-z0-9]+$`));
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await button(host, "Ready").click();

  const guest = await anotherBrowser({ hasTouch: true, isMobile: true });
  await guest.goto(link);
  await expect(guest.getByRole("heading")).toHaveText("Asha invites you to Sea Battle");
  await guest.getByLabel("Your name").fill("Bikash");
  await button(guest, "Join").tap();
  await expect(host.getByText("Bikash has joined.")).toBeVisible();
  await button(guest, "Ready").tap();
  await expect(grid(host, "Opponent's sea")).toBeVisible();

  const hostStarts = (await status(host).innerText()).includes("Your turn");
  const [winner, loser] = hostStarts ? [host, guest] : [guest, host];
  await expect(status(loser)).toHaveText(hostStarts ? "Asha's turn" : "Bikash's turn");
  await expectFit(winner, "whole");
  const fleet = await grid(loser, "Your sea")
    .locator('[aria-label*="ship"]')
    .evaluateAll((cells) => cells.map((found) => found.ariaLabel?.split(",")[0] ?? ""));
  expect(fleet).toHaveLength(20);

  for (const [index, target] of fleet.entries()) {
    if (index === 10) await Promise.all([winner.reload(), loser.reload()]);
    await cell(winner, "Opponent's sea", target).click();
    await expect(cell(winner, "Opponent's sea", target)).toHaveAttribute("aria-label", /hit|sunk/);
  }
  await expect(status(winner)).toContainText("You win");
  await expect(status(loser)).toContainText("You lose");
  await expect(grid(loser, "Your sea").locator('[aria-label$=", sunk"]')).toHaveCount(20);
});

test("looking at an invitation leaves the seat free, and its preview names the game", async ({ page, server }) => {
  const host = await createRoom(server, { game: "bagh_chal", name: "<b>Asha</b>", rules: { repetition: "draw" } });
  await page.goto(`/r/${host.room}`);
  await expect(page.getByRole("heading")).toHaveText("<b>Asha</b> invites you to Bagh-Chal");
  await expect(page.locator('[property="og:title"]')).toHaveAttribute(
    "content",
    "<b>Asha</b> invites you to Bagh-Chal",
  );
  const picture = await page.locator('[property="og:image"]').getAttribute("content");
  expect(picture).toContain("bagh-chal");
  expect((await page.request.get(picture ?? "")).headers()["content-type"]).toBe("image/png");

  await button(page, "Watch").click();
  await expect(status(page)).toHaveText("Waiting for a second player");
  expect((await stateOf(host)).seats[1].kind).toBe("open");
  await button(page, "Join").click();
  await button(page, "Join").click();
  await expect(page.getByText("is away")).toBeVisible();
});

test("a double Join, the host's own visit and a third person leave one seat each", async ({ page, anotherBrowser }) => {
  const link = await invite(page, "/sea-battle");
  const [guest, third] = [await anotherBrowser(), await anotherBrowser()];
  await page.goto(link);
  await expect(page.getByLabel("Invite link")).toBeVisible();
  await third.goto(link);
  await third.getByLabel("Your name").fill("Asha");

  await guest.goto(link);
  await button(guest, "Join").evaluate((join: HTMLElement) => [join.click(), join.click()]);
  await expect(button(guest, "Ready")).toBeVisible();

  await expect(third.getByText("You are watching.")).toBeVisible();
  await expect(third.getByRole("grid").first()).toBeVisible();
  await expect(third.locator('[role="gridcell"][aria-label*="ship"]')).toHaveCount(0);
  await button(third, "Is this your game?").click();
  await expect(third.getByRole("dialog")).toContainText("Continue on another device");
});

test("a Join whose reply is lost still seats the player", async ({ page, server }) => {
  const host = await createRoom(server, { game: "bagh_chal", first: "guest" });
  await page.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto(`/r/${host.room}`);
  await button(page, "Join").click();
  await expect(status(page)).toHaveText("Your turn");
  await page.reload();
  await expect(status(page)).toHaveText("Your turn");
});

test("a link opens as people paste it, and an unknown one offers a new game", async ({ page, server }) => {
  const { room } = await createRoom(server, { game: "sea_battle" });
  for (const pasted of [`${room}/`, `${room}.`, `${room})`, `${room}?fbclid=IwAR0x`, room.toUpperCase()]) {
    await page.goto(`/r/${pasted}`);
    await expect(button(page, "Join")).toBeVisible();
    await expect(page).toHaveURL(`/r/${room}`);
  }
  await page.goto(`/r/${room.slice(0, -1)}`);
  await expect(page.getByRole("heading")).toHaveText("This game isn't here");
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByRole("link", { name: "Sea Battle" })).toBeVisible();
});

test("creating, copying, joining and playing work on plain http", async ({ page, anotherBrowser, server }) => {
  const link = await invite(page, `http://games.example.test:${server.port}/bagh-chal`);
  expect(await page.evaluate(() => [navigator.clipboard, crypto.randomUUID, crypto.subtle].some(Boolean))).toBe(false);
  await button(page, "Copy").click();
  await expect(page.getByRole("button", { name: /^Cop(y|ied)$/ })).toBeFocused();
  await page.getByLabel("Type a move").press("ControlOrMeta+v");
  await expect(page.getByLabel("Type a move")).toHaveValue(link);
  await expect(page.getByText("can open this link")).toHaveCount(0);

  const guest = await anotherBrowser();
  await guest.goto(link);
  await button(guest, "Join").click();
  await expect(status(guest)).toContainText("turn");
  const goats = (await status(guest).innerText()) === "Your turn" ? guest : page;
  await expect(status(goats)).toHaveText("Your turn");
  await point(goats, "c3").click();
  for (const player of [page, guest]) await expect(point(player, "c3")).toHaveAttribute("aria-label", "c3, goat");
});

test("the invitation says who can open its link", async ({ page, server, ownServer }) => {
  const host = await createRoom(server, { game: "bagh_chal" });
  await sit(page, host, `http://pi.local:${server.port}`);
  await expect(page.getByText("Only people on this network can open this link.")).toBeVisible();
  await button(page, "Hosting guide").click();
  await expect(page.getByRole("dialog")).toContainText("docs/hosting.md");

  // Whether this machine has an address on a LAN is not the test's to decide.
  await page.route("**/api/site", async (route) => {
    const site = await (await fetch(`${server.url}/api/site`)).json();
    await route.fulfill({ json: { ...site, lan_url: "http://192.168.1.20:8080/" } });
  });
  await sit(page, host, `http://localhost:${server.port}`);
  await expect(page.getByText("Only this computer can open this link.")).toBeVisible();
  await button(page, "Use 192.168.1.20:8080 for this network").click();
  await expect(page.getByLabel("Invite link")).toHaveValue(`http://192.168.1.20:8080/r/${host.room}`);
  await page.unrouteAll();

  const published = await ownServer({ "public-url": "https://games.example.test/club" });
  const link = await createRoom(published, { game: "bagh_chal" });
  await sit(page, link);
  await expect(page.getByLabel("Invite link")).toHaveValue(`https://games.example.test/club/r/${link.room}`);
  await expect(page.getByText("can open this link")).toHaveCount(0);
});

test("addresses are told apart by who can reach them", () => {
  const hosts = {
    computer: ["localhost", "app.localhost", "127.8.0.1", "0.0.0.0", "[::1]"],
    network: ["10.0.0.1", "172.31.0.1", "192.168.1.20", "169.254.3.4", "100.64.0.1", "[fd12::1]", "pi", "pi.local"],
    world: ["172.32.0.1", "100.128.0.1", "203.0.113.9", "[2001:db8::1]", "10.example.org", "localhost.example.org"],
  };
  for (const [reach, names] of Object.entries(hosts)) {
    for (const name of names) expect(reachOf(`http://${name}:8080/`), name).toBe(reach);
  }
});

test("Share hands the link to the device", async ({ page, server }) => {
  const shared: ShareData[] = [];
  await page.exposeFunction("share", (data: ShareData) => shared.push(data));
  await page.addInitScript("navigator.share = window.share");
  const host = await createRoom(server, { game: "sea_battle" });
  await sit(page, host);
  await expectFit(page, "whole");
  await button(page, "Share").click();
  await expect.poll(() => shared).toEqual([{ url: `${server.url}/r/${host.room}` }]);
});

test("a guest whose host is away is told so, and places ships meanwhile", async ({ page, server }) => {
  const guest = await joinRoom(await createRoom(server, { game: "sea_battle", name: "Asha" }));
  await sit(page, guest);
  await expect(page.getByText("Asha is away.")).toBeVisible();
  await expectFit(page, "whole");
  await button(page, "Ready").click();
  await expect(status(page)).toHaveText("Asha is placing ships");
  const [first = ""] = await fleetOf(guest);
  await expect(cell(page, "Your sea", first)).toHaveAttribute("aria-label", /ship/);
});
