import type { Page, Route } from "@playwright/test";
import type { BaghChalReview, SeaBattleReview } from "../../web-client/src/wire";
import {
  act,
  button,
  cell,
  command,
  createMatch,
  expect,
  expectAccessible,
  expectFit,
  grid,
  playMoves,
  sit,
  status,
  type Ticket,
  test,
} from "./harness";
import { expectCells, FIVE_CAPTURES, TIDY_NOTEBOOK } from "./harness/boards";
import { tapMove } from "./harness/exercises";

async function openReview<Review>(page: Page, player: Ticket): Promise<Review> {
  await sit(page, player);
  const answer = page.waitForResponse(/\/review\?/);
  await page.getByRole("link", { name: "Review" }).click();
  return (await answer).json();
}

const section = (page: Page, heading: string) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name: heading }) });

/** In sight on a phone together with the board and its controls, and announced. */
async function expectRemark(page: Page, text: string | RegExp): Promise<void> {
  await expect(status(page).getByText(text)).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Next move")).toBeInViewport({ ratio: 1 });
}

test("the Sea Battle coach draws a heat map for each shot, and says why one could not hit", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle" });
  for (const player of [host, guest]) {
    await act(player, TIDY_NOTEBOOK);
    await act(player, { type: "ready" });
  }
  for (const target of ["F3", "G4"]) await act(host, { type: "shoot", cell: target });
  await act(guest, { type: "shoot", cell: "J10" });
  await command(guest, { type: "resign" });
  const { shots, moments_by_seat } = await openReview<SeaBattleReview>(page, host);

  await section(page, "Shots where no ship could be").getByRole("button", { name: "G4: 0%" }).click();
  await expectRemark(page, "G4 could hold no ship: it would have touched one that was already hit.");
  const card = section(page, "Shot 2, You: miss");
  const best = `Best ${shots[2]?.best} ${Math.round(100 * (shots[2]?.best_chance ?? 0))}%`;
  await expect(card.locator(".chance")).toHaveText(["Shot G4 0%", best]);
  await expect(card).toContainText("Estimated from a sample");
  await expectCells(grid(page, "Opponent's sea"), "0%", "E2 G2 E4 G4");
  await expect(cell(page, "Opponent's sea", "E3")).toHaveAttribute("aria-label", `E3, ${shots[2]?.heat[24]}%`);
  await expect(section(page, "Moments that mattered").getByRole("button")).toHaveText(
    moments_by_seat[0].map((frame) => new RegExp(`^${frame}. You`)),
  );
  await expect(page.getByRole("row", { name: "Hits" }).getByRole("cell")).toHaveText(["1", "0"]);
  await expectFit(page, "width");
  await expectAccessible(page);

  await page.getByLabel("Next move").click();
  await expect(section(page, "Shot 3, Bikash: miss")).toBeVisible();
  await expectRemark(page, /^(Its chance was \d+%, and that of \w+ was \d+%|No cell was clearly better).$/);
  await expect(cell(page, "Your sea", "J10")).toHaveAccessibleDescription(/^Shot/);
  await expect(page.locator(".ship")).toHaveCount(0);
});

test("at 320 px, long names neither break the review's table nor widen the page", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle", name: "W".repeat(40) });
  for (const player of [host, guest]) await act(player, { type: "ready" });
  await act(host, { type: "shoot", cell: "F3" });
  await command(guest, { type: "resign" });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`/r/${host.room}?replay=1&review`);
  const rows = section(page, "Skill and luck").getByRole("row");
  await expect(rows.first()).toContainText("WWW");
  const [names, figures] = await Promise.all([rows.first().boundingBox(), rows.nth(1).boundingBox()]);
  expect(names?.height).toBeLessThan(1.5 * (figures?.height ?? 0));
  await expectFit(page, "width");
});

test("the Bagh-Chal coach opens on your worst move, says why, and its graph leads to any move", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], FIVE_CAPTURES);
  const { mistakes, moments_by_seat } = await openReview<BaghChalReview>(page, host);
  const worst = mistakes.find(({ frame }) => frame === moments_by_seat[0][0]);

  await expectRemark(
    page,
    new RegExp(`^This lets the tiger on (a1|c1) take b1. It seems that ${worst?.better} was better.$`),
  );
  await expect(section(page, `Move ${worst?.frame}: b1`)).toContainText("An estimate");
  await expect(page.locator(".mark-arrow")).toHaveCount(2);
  await expect(section(page, "Moments that mattered").getByRole("button")).toHaveText(Array(3).fill(/^\d+. You/));
  await expectFit(page, "width");
  await expectAccessible(page);
  await section(page, "Goats given away").getByRole("button").first().click();
  await expectRemark(page, /^This lets the tiger/);
  await section(page, "Goats given away").getByRole("button").last().click();
  await expect(section(page, "Move 9: b1")).toContainText("gave a goat away in a position that already seemed lost");

  await page.getByRole("img", { name: "A graph of who stood better" }).click({ position: { x: 2, y: 50 } });
  await expect(section(page, "The start")).toContainText("Neither side seems to be winning.");
  await expectCells(grid(page, "Board"), "tiger", "a1 e1 a5 e5");
  await expect(page.locator(".mark-arrow")).toHaveCount(0);
});

test("the Bagh-Chal coach is firm where it is exact, plays its lines out, and offers another try", async ({
  page,
  server,
}) => {
  const start = { board: "GGG.G.TTGGGGG.GTGGGTG.GGG", to_move: "goats", in_hand: 1 };
  const [host] = await createMatch(server, { game: "bagh_chal", start });
  await playMoves([host], ["d1"]);
  await command(host, { type: "resign" });
  // Only the tables make such a mistake exact, and solving takes too long here. The engine's tests cover that part.
  await page.route(/\/review\?/, async (route) => {
    const review: BaghChalReview = await (await route.fetch()).json();
    for (const verdict of [...review.standings, ...review.mistakes]) verdict.exact = true;
    await route.fulfill({ json: review });
  });
  await openReview(page, host);
  await expectRemark(page, "The goats could have trapped all four tigers. Better was a2.");
  await expect(section(page, "Move 1: d1").getByRole("paragraph")).toHaveText([
    "This let a win slip to a draw. With best play from here, it is a draw.",
    "Exact: worked out to the end of the game.",
  ]);

  await button(page, "Better: a2").click();
  await expect(cell(page, "Board", "b2")).toHaveAccessibleDescription("Trapped");
  await button(page, "Try again from here").click();
  await button(page.getByRole("dialog"), "Play").click();
  await expect(status(page)).toContainText("Your turn");
  await tapMove(page, "a2");
  await expect(status(page)).toContainText("You win");
});

test("a review that waits shows its place in the queue, and one that fails can be asked for again", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], FIVE_CAPTURES);
  let ahead: number | null = 7;
  const asked: Route[] = [];
  await page.route(/\/review\/progress/, (route) => route.fulfill({ json: { ahead } }));
  await page.route(/\/review\?/, (route) => void asked.push(route));
  await page.goto(`/r/${host.room}?replay=1&review`);
  await expectRemark(page, "The coach is busy. Rounds before yours: 7.");

  await asked[0]?.abort("timedout");
  await expect.poll(() => asked.length).toBe(2);
  ahead = null;
  await expectRemark(page, "The coach is looking at the round…");
  await asked[1]?.abort();
  await expect(status(page)).toContainText("The server can't be reached.");

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(section(page, "Moments that mattered")).toBeVisible();
});
