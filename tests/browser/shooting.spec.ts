import type { Page } from "@playwright/test";
import {
  act,
  button,
  cell,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  expectFit,
  grid,
  sit,
  stateOf,
  status,
  type Ticket,
  test,
} from "./harness";
import { cellsIn, expectCells, news, STACKED_BOX, TIDY_NOTEBOOK } from "./harness/boards";
import type { Server } from "./harness/server";

async function startShooting(server: Server, fleet: "box" | "notebook"): Promise<[Ticket, Ticket]> {
  const players = await createMatch(server, { game: "sea_battle", rules: { fleet } });
  for (const player of players) {
    await act(player, fleet === "box" ? STACKED_BOX : TIDY_NOTEBOOK);
    await act(player, { type: "ready" });
  }
  return players;
}

async function fire(page: Page, coordinate: string, result: string): Promise<void> {
  const target = cell(page, "Opponent's sea", coordinate);
  await target.click();
  await expect(target).toHaveAttribute("aria-label", `${coordinate}, ${result}`);
}

test("of two touching ships only the sunk one is shown, and the end shows both fleets", async ({ page, server }) => {
  const [host, guest] = await startShooting(server, "box");
  await sit(page, host);
  const sea = grid(page, "Opponent's sea");
  await fire(page, "A4", "hit");
  await fire(page, "A5", "hit");
  await fire(page, "B5", "sunk");
  await expect(news(page)).toHaveText("You fired at B5: sunk! A ship of 2 cells.");
  await expectCells(sea, "sunk", "A5 B5");
  await expectCells(sea, "hit", "A4");
  expect(await cellsIn(sea, "unknown")).toHaveLength(97);
  await expect(page.getByLabel("Ships afloat, by size: 5, 4, 3, 3.")).toBeVisible();

  await fire(page, "J10", "miss");
  await act(guest, { type: "shoot", cell: "C3" });
  await expect(cell(page, "Your sea", "C3")).toHaveAttribute("aria-label", "C3, hit");
  await expect(news(page)).toHaveText("Bikash fired at C3: hit!");
  await expectFit(page, "whole");
  await expectAccessible(page);

  await command(guest, { type: "resign" });
  await expectCells(sea, "ship", "A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 B4 C4");
  await expectFit(page, "whole");
});

test("a shot at a dotted cell, or one already shot, is explained and costs no turn", async ({ page, server }) => {
  const [host] = await startShooting(server, "notebook");
  await sit(page, host);
  await fire(page, "G7", "sunk");
  await expectCells(grid(page, "Opponent's sea"), "empty", "F6 G6 H6 F7 H7 F8 G8 H8");
  await fire(page, "H8", "empty");
  await expect(news(page)).toContainText("No ship can lie next to a sunk one");
  await fire(page, "G7", "sunk");
  await expect(news(page)).toContainText("already been shot");
  await expect(status(page)).toHaveText("Your turn");
  await expectFit(page, "whole");
});

test("a tap is acknowledged before the server answers", async ({ page, server, relay }) => {
  const [host] = await startShooting(server, "box");
  await sit(page, host, relay.url);
  await fire(page, "A1", "hit");
  relay.cut();
  await fire(page, "B1", "unknown");
  await expect(page.locator(".sea-sight")).toBeVisible();
  relay.mend();
  await expectCells(grid(page, "Opponent's sea"), "hit", "A1 B1");
  await expect(page.locator(".sea-sight")).toHaveCount(0);
});

test("a spectator sees each sea under its owner's name, side by side on a wide screen", async ({ page, server }) => {
  const [host] = await startShooting(server, "box");
  await act(host, { type: "shoot", cell: "A1" });
  await page.setViewportSize({ width: 1280, height: 800 });
  await sit(page, { ...host, token: null });
  await expectCells(grid(page, "Bikash's sea"), "hit", "A1");
  await expectCells(grid(page, "Asha's sea"), "hit", "");
  await expect(page.locator(".ship")).toHaveCount(0);
  const [left, right] = [await grid(page, "Bikash's sea").boundingBox(), await grid(page, "Asha's sea").boundingBox()];
  expect(left?.y).toBe(right?.y);
});

test("on one device a round is played to the last ship, and the winner is named", async ({ page, server }) => {
  const settings = { game: "sea_battle", opponent: "local", rules: { fleet: "box" }, name: "Asha" };
  const device = await createRoom(server, settings);
  for (const action of [STACKED_BOX, { type: "ready" }, STACKED_BOX, { type: "ready" }]) await act(device, action);
  await sit(page, device);
  for (const [row, columns] of ["ABCDE", "ABCD", "ABC", "ABC", "AB"].entries()) {
    for (const column of columns) await fire(page, `${column}${row + 1}`, columns.endsWith(column) ? "sunk" : "hit");
  }
  await expect(status(page)).toHaveText("Asha wins");
  await expect(news(page)).toContainText("Player 2's whole fleet is sunk.");
  expect(await cellsIn(grid(page, "Your sea"), "ship")).toHaveLength(17);
});

test("on a phone, where both names stand beside the small sea, each points to its own", async ({ page, server }) => {
  const [host] = await startShooting(server, "notebook");
  await sit(page, host);
  const pointer = (name: string) =>
    page.getByText(name).evaluate((label) => getComputedStyle(label, "::before").content);
  expect(await pointer("Opponent's sea")).toContain("↑");
  expect(await pointer("Your sea")).toContain("←");
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(() => pointer("Your sea")).toBe("none");
});

test("a double tap on a hit leaves the hit told, and fires once", async ({ page, server }) => {
  const [host] = await startShooting(server, "box");
  await sit(page, host);
  await page.clock.setFixedTime(Date.now());
  await fire(page, "A1", "hit");
  await fire(page, "A1", "hit");
  await expect(news(page)).toHaveText("You fired at A1: hit!");
  expect((await stateOf(host)).turn).toBe(1);
});

test("with aim and confirm, a tap only aims, and the same cell or Fire shoots", async ({ page, server }) => {
  const [host] = await startShooting(server, "box");
  await page.addInitScript(() => localStorage.setItem("chautari.aim-first", "true"));
  await sit(page, host);
  await fire(page, "J10", "unknown");
  await fire(page, "A1", "unknown");
  await expect(news(page)).toHaveText("Aimed at A1. Tap A1 again, or Fire.");
  await fire(page, "A1", "hit");
  await expect(button(page, "Fire")).toBeDisabled();
  await fire(page, "B1", "unknown");
  await button(page, "Fire").click();
  await expectCells(grid(page, "Opponent's sea"), "hit", "A1 B1");
  expect((await stateOf(host)).turn).toBe(2);
  await expectFit(page, "whole");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  /** Time moves only when the test says so. The server's answers still come. */
  async function sitInStoppedTime(page: Page, host: Ticket): Promise<void> {
    await page.clock.install();
    await page.addInitScript(() => {
      navigator.vibrate = (pattern) => Boolean(document.body.setAttribute("data-felt", String(pattern)));
    });
    await sit(page, host);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  }

  test("taps are taken while shells fly, and the ship goes down when they land", async ({ page, server }) => {
    const [host] = await startShooting(server, "box");
    await sitInStoppedTime(page, host);
    await fire(page, "A1", "hit");
    await fire(page, "A5", "hit");
    await fire(page, "B5", "sunk");
    await expect(page.locator(".shell")).toHaveCount(3);
    await expect(page.locator(".peg")).toHaveCount(0);
    await page.clock.runFor(400);
    await expect(page.locator(".sinking")).toHaveCount(1);
    await expect(page.locator(".fire")).toHaveCount(1);
    await expect(page.locator(".peg")).toHaveCount(3);
    await expect(page.locator("body")).toHaveAttribute("data-felt", /,/);
  });

  test("the own sea comes forward under fire, and a tap beneath it still fires", async ({ page, server }) => {
    const [host, guest] = await startShooting(server, "box");
    await act(host, { type: "shoot", cell: "J1" });
    await sitInStoppedTime(page, host);
    const width = async () => (await grid(page, "Your sea").boundingBox())?.width ?? 0;
    const [small, place] = [await width(), await grid(page, "Opponent's sea").boundingBox()];
    await act(guest, { type: "shoot", cell: "J10" });
    await expect.poll(width).toBeGreaterThan(1.9 * small);
    expect(await grid(page, "Opponent's sea").boundingBox()).toEqual(place);
    await expectFit(page, "whole");
    await fire(page, "A10", "miss");
    await expect.poll(width).toBe(small);
  });
});

test("coming back, a player is told of the ship that was lost, and not only of the last miss", async ({
  page,
  server,
}) => {
  const [host, guest] = await startShooting(server, "box");
  await act(host, { type: "shoot", cell: "J1" });
  for (const cell of ["A5", "B5", "J10"]) await act(guest, { type: "shoot", cell });
  await sit(page, host);
  await expect(news(page)).toHaveText("Bikash: A5 hit, B5 sunk (2), J10 miss.");
});
