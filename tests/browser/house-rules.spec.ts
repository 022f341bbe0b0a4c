import type { Page } from "@playwright/test";
import {
  act,
  button,
  cell,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  expectFit,
  grid,
  joinRoom,
  openRules,
  sit,
  status,
  test,
} from "./harness";
import { arrangement, cellsIn, expectCells, news, TIDY_NOTEBOOK } from "./harness/boards";

const target = (page: Page, coordinate: string) => cell(page, "Opponent's sea", coordinate);

test("the editor draws a fleet, refuses one that does not fit, and the invite shows what differs", async ({
  page,
  anotherBrowser,
}) => {
  await page.goto("/sea-battle");
  await page.getByLabel("A friend online").check();
  await openRules(page);
  await button(page, "House rules").click();
  const editor = page.getByRole("dialog");
  await expect(editor.locator(".sea .ship")).toHaveCount(10);
  await expect(editor.getByText("Shots a turn")).toHaveCSS("opacity", "1");
  await editor.getByLabel("6×6").check();
  await expect(editor.getByRole("alert")).toContainText("don't fit");
  await button(editor, "Done").click({ force: true });

  await editor.getByRole("switch", { name: "Ships may touch" }).click();
  await button(editor, "Remove a ship of size 4").click();
  await editor.getByLabel("Three").check();
  await expect(editor.locator(".sea .ship")).toHaveCount(9);
  await expectAccessible(page);
  await button(editor, "Done").click();
  await expect(editor).toBeHidden();
  await page.reload();
  await button(page, "Play").click();

  const guest = await anotherBrowser();
  await guest.goto(await page.getByLabel("Invite link").inputValue());
  await expect(guest.locator(".terms > div")).toHaveText([
    /Rules.*House rules/,
    /Sea.*6×6/,
    /Fleet.*3, 3, 2, 2, 2, 1, 1, 1, 1.*Ships may touch/,
    /Shots a turn.*Three/,
  ]);
  await button(guest, "Join").click();
  await expect(grid(guest, "Your sea").locator("td")).toHaveCount(36);
});

for (const [preset, side, shipCells] of [
  ["Quick", 7, 10],
  ["Salvo", 10, 20],
  ["Storm", 8, 14],
] as const) {
  test(`${preset} starts against a bot, who answers`, async ({ page }) => {
    await page.goto("/sea-battle");
    await openRules(page);
    await page.getByLabel(preset).check();
    await button(page, "Play").click();
    const own = grid(page, "Your sea");
    await expect(own.locator("td")).toHaveCount(side * side);
    expect(await cellsIn(own, "ship")).toHaveLength(shipCells);
    await button(page, "Ready").click();
    await expect(async () => {
      await grid(page, "Opponent's sea").locator(".invites-tap:not([aria-selected])").first().click({ timeout: 500 });
      expect(await page.locator(".waters-near .sea-ring").count()).toBeGreaterThan(0);
    }).toPass({ intervals: [0] });
    await expectFit(page, "whole");
  });
}

test("a salvo is picked, changed, fired or typed, told cell by cell, and reviewed", async ({ page, server }) => {
  const rules = { size: 6, ships: [3, 2, 1], salvo: "ships_afloat" };
  const [host, guest] = await createMatch(server, { game: "sea_battle", rules });
  for (const player of [host, guest]) {
    await act(player, arrangement("A1 3 across", "F1 2 down", "C4 1 across"));
    await act(player, { type: "ready" });
  }
  await sit(page, host);
  await target(page, "E6").dblclick();
  await target(page, "A1").click();
  await expect(news(page)).toHaveText("Aimed at E6, A1. Pick 1 more.");
  await expectAccessible(page);
  for (const coordinate of ["E6", "C4", "A6"]) await target(page, coordinate).click();
  await expect(news(page)).toHaveText("Your salvo. Sunk: C4 (1 cell). Hits: A1. Misses: A6.");
  await expect(page.locator(".waters-far .sea-ring")).toHaveCount(3);

  await act(guest, { type: "salvo", cells: ["A6", "B6"] });
  await expect(news(page)).toContainText("Bikash's salvo. Misses: A6, B6.");
  const type = async (cells: string) => {
    await page.locator("#typed-move").fill(cells);
    await page.keyboard.press("Enter");
  };
  await type("b1 c1");
  await expect(news(page)).toContainText("one cell for each shell");
  await type("b1 c1, f1");
  await expectCells(grid(page, "Opponent's sea"), "sunk", "A1 B1 C1 C4");
  await act(guest, { type: "salvo", cells: ["C6"] });
  await expect(status(page)).toHaveText("Your turn");
  await type("f2 f6 e6");
  await expect(status(page)).toContainText("You win");

  await page.getByRole("link", { name: "Review" }).press("Enter");
  await expect(page.locator(".coach-board td")).toHaveCount(36);
  await expect(page.locator(".coach-board .sea .heat-fired")).toHaveCount(3);
});

test("a fleet that does not fit can't be chosen, and one that was stored says why it can't start", async ({ page }) => {
  await page.goto("/sea-battle");
  await openRules(page);
  await page.getByLabel("Box").check();
  await button(page, "House rules").click();
  await page.getByLabel("7×7").check();
  await button(page, "Done").click();
  await expect(page.locator(".terms")).toContainText("5, 4, 3, 3, 2");
  await expect(page.getByLabel("Notebook")).toHaveCount(0);

  const settings = { sea_battle: { rules: { fleet: "notebook", size: 7 } } };
  await page.evaluate((text) => localStorage.setItem("chautari.settings", text), JSON.stringify(settings));
  await page.reload();
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("Under House rules, take a larger sea");
});

test("an invite shows its set position, and a match its own terms", async ({ page, server }) => {
  const start = { board: "T...T.G....G.......GT...T", to_move: "tigers", in_hand: 17 };
  const { room } = await createRoom(server, { game: "bagh_chal", start });
  await page.goto(`/r/${room}`);
  await expectCells(grid(page, "Board"), "goat", "b2 b3 e4");
  await expectAccessible(page);
  await button(page, "Join").click();
  await expect(button(page, "A set position")).toBeVisible();
  await chooseFromMenu(page, "Rules");
  await expect(page.locator(".terms")).toContainText("Tigers");

  await sit(page, (await createMatch(server, { game: "sea_battle", rules: { salvo: "three" } }))[0]);
  await button(page, "Salvo").click();
  await expect(page.getByRole("dialog")).toContainText("you pick three cells");
});

test("at 320 px with long names, a salvo's result and both names stay in sight", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const [name, guest_name] = ["Александра Константиновна Преображенская", "Bikash Bahadur Bishwakarma Sindhupalchok"];
  const settings = { game: "sea_battle", rounds: 3, rules: { salvo: "ships_afloat" }, name };
  const cells = [..."ABCDEFGHIJ"].map((column) => `${column}1`);
  const edges = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => it.getBoundingClientRect().toJSON() as DOMRect);
  const expectResultInSight = async () => {
    await expect(news(page)).toContainText("Misses");
    await expect
      .poll(async () => (await edges(".waters-far .sea")).top - (await edges(".news")).bottom)
      .toBeGreaterThanOrEqual(0);
  };

  const host = await createRoom(server, settings);
  const guest = await joinRoom(host, guest_name);
  for (const player of [host, guest])
    for (const action of [TIDY_NOTEBOOK, { type: "ready" }]) await act(player, action);
  await sit(page, guest);
  await act(host, { type: "salvo", cells });
  await command(host, { type: "chat", text: "A long line, which would take far more than the two that a bubble has." });
  await expect(page.locator(".chat-bubble span")).toBeVisible();
  await expectResultInSight();
  await expect
    .poll(async () => (await edges(".player bdi")).top - (await edges(".chat-bubble span")).bottom)
    .toBeGreaterThanOrEqual(0);

  const device = await createRoom(server, { ...settings, opponent: "local", guest_name });
  for (const action of [TIDY_NOTEBOOK, { type: "ready" }, TIDY_NOTEBOOK, { type: "ready" }]) await act(device, action);
  await sit(page, device);
  await act(device, { type: "salvo", cells });
  await expectResultInSight();
});

test("Back closes only the editor, which keeps its edits", async ({ page }) => {
  await page.goto("/");
  await page.locator('a[href="sea-battle"]').click();
  const editor = page.getByRole("dialog");
  await openRules(page);
  await button(page, "House rules").click();
  await editor.getByLabel("9×9").check();
  await page.goBack();
  await expect(editor).toBeHidden();
  await button(page, "House rules").click();
  await expect(editor.getByLabel("9×9")).toBeChecked();

  await page.keyboard.press("Escape");
  await expect(editor).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL("/");
});
