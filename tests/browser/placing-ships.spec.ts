import type { Page } from "@playwright/test";
import {
  act,
  button,
  cell,
  createMatch,
  expect,
  expectFit,
  fleetOf,
  grid,
  sit,
  stateOf,
  type Ticket,
  test,
} from "./harness";
import { cellsIn, dragByTouch, expectCells, news, press, STACKED_BOX, TIDY_NOTEBOOK } from "./harness/boards";
import type { Server } from "./harness/server";

test.use({ hasTouch: true });

const STACKED = "A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5";

async function startPlacing(page: Page, server: Server, fleet: "box" | "notebook"): Promise<Ticket> {
  const [host] = await createMatch(server, { game: "sea_battle", rules: { fleet } });
  await act(host, fleet === "box" ? STACKED_BOX : TIDY_NOTEBOOK);
  await sit(page, host);
  return host;
}

const own = (page: Page, coordinate: string) => cell(page, "Your sea", coordinate);

async function tap(page: Page, coordinates: string): Promise<void> {
  for (const coordinate of coordinates.split(" ")) await own(page, coordinate).tap();
}

/** The page shows a change before the server has it, so both are checked. */
async function expectFleet(page: Page, host: Ticket, cells: string): Promise<void> {
  await expect.poll(async () => (await fleetOf(host)).sort(), { intervals: [25] }).toEqual(cells.split(" ").sort());
  await expectCells(grid(page, "Your sea"), "ship", cells);
}

test("ships are lifted, moved and turned by tap, and lie flush along all four edges", async ({ page, server }) => {
  const host = await startPlacing(page, server, "box");
  await expectFit(page, "whole");
  await tap(page, "C1");
  await expect(own(page, "A1")).toHaveAttribute("aria-selected", "true");
  await tap(page, "F1");
  await tap(page, "A2 G10");
  await tap(page, "A4 A8 B8 B8");
  await tap(page, "A3 H5 H5 H5 J5");
  await expectFleet(page, host, "F1 G1 H1 I1 J1 G10 H10 I10 J10 A8 A9 A10 J5 J6 J7 A5 B5");
});

test("a ship that would hang over an edge, wrap round or overlap stays, and the page says why", async ({
  page,
  server,
}) => {
  const host = await startPlacing(page, server, "box");
  await tap(page, "A1 G7");
  await expect(news(page)).toHaveText("The ship would hang over the edge of the sea.");
  await expectFleet(page, host, STACKED);
  await expect(own(page, "A1")).toHaveAttribute("aria-selected", "true");
  await tap(page, "A1");
  await expect(news(page)).toHaveText("The ship would overlap another.");
  await expectFleet(page, host, STACKED);
});

test("a ship at the edge slides in to turn, and one with no room shakes and says why", async ({ page, server }) => {
  const host = await startPlacing(page, server, "box");
  await tap(page, "A5 I10");
  await expect(news(page)).toHaveText("Ship of 2 cells at I10, across.");
  await tap(page, "J10 J10");
  await expectFleet(page, host, STACKED.replace("A5 B5", "I9 I10"));
  await expect(own(page, "I9")).toHaveAttribute("aria-selected", "true");

  await tap(page, "A4 A10");
  await tap(page, "A3 A8");
  await expect(news(page)).toHaveText("Ship of 3 cells at A8, across.");
  await page.evaluate(() =>
    addEventListener("animationstart", ({ animationName }) => document.body.setAttribute(`data-${animationName}`, "")),
  );
  await tap(page, "A10 A10");
  await expect(news(page)).toHaveText("The ship would overlap another.");
  await expect(page.locator("body")).toHaveAttribute("data-shake");
  await expect(own(page, "C10")).toHaveAttribute("aria-selected", "true");
});

test("a ship is dragged by any of its cells, with a finger or a mouse", async ({ page, server }) => {
  const host = await startPlacing(page, server, "box");
  await dragByTouch(own(page, "B5"), own(page, "F9"));
  await expectFleet(page, host, STACKED.replace("A5 B5", "E9 F9"));
  await own(page, "E9").dragTo(own(page, "H3"));
  const moved = STACKED.replace("A5 B5", "H3 I3");
  await expectFleet(page, host, moved);
  await expect(page.locator("[aria-selected]")).toHaveCount(0);

  await dragByTouch(own(page, "I3"), own(page, "A8"));
  await expect(news(page)).toHaveText("The ship would hang over the edge of the sea.");
  await expectFleet(page, host, moved);
});

test("the sea is one tab stop, where arrows and Enter place ships that may not touch", async ({ page, server }) => {
  const host = await startPlacing(page, server, "notebook");
  const before = (await fleetOf(host)).join(" ");
  await own(page, "A1").focus();
  await press(page, "ArrowLeft ArrowUp Enter ArrowDown Enter");
  await expect(news(page)).toHaveText("Ships may not touch, even at a corner.");
  await press(page, "PageDown ArrowRight Enter");
  await expectFleet(page, host, before.replace("A1 B1 C1 D1", "B10 C10 D10 E10"));
  await press(page, "Enter");
  await expect(own(page, "E10")).toHaveAttribute("aria-selected", "true");
  await press(page, "Escape Tab");
  await expect(page.locator("[aria-selected]")).toHaveCount(0);
  await expect(button(page, "Shuffle")).toBeFocused();
  await press(page, "Shift+Tab");
  await expect(own(page, "B10")).toBeFocused();
});

test("Shuffle deals another layout, and Ready is final", async ({ page, server }) => {
  const host = await startPlacing(page, server, "box");
  const sea = grid(page, "Your sea");
  await button(page, "Shuffle").tap();
  await expect.poll(async () => (await cellsIn(sea, "ship")).join(" ")).not.toBe(STACKED);
  await expect(news(page)).toHaveText("The ships lie in a new layout.");
  await button(page, "Ready").tap();
  await expect(page.getByText("Your fleet is in place.")).toBeVisible();
  await sea.locator('[aria-label$=", ship"]').first().tap();
  await expect(page.locator("[aria-selected]")).toHaveCount(0);
  await expectFleet(page, host, (await cellsIn(sea, "ship")).join(" "));
});

test("a Shuffle whose answer was lost is sent again, and deals once", async ({ page, server, relay }) => {
  const [host] = await createMatch(server, { game: "sea_battle" });
  await sit(page, host, relay.url);
  const { seq } = await stateOf(host);
  relay.silence("replies");
  await button(page, "Shuffle").tap();
  await expect.poll(async () => (await stateOf(host)).seq).toBe(seq + 1);
  const dealt = (await fleetOf(host)).join(" ");
  relay.cut();
  relay.mend();
  await expect(news(page)).toHaveText("The ships lie in a new layout.");
  await expectFleet(page, host, dealt);
});
