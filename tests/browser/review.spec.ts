import type { Page } from "@playwright/test";
import type { BaghChalReview, SeaBattleReview } from "../../web-client/src/wire";
import {
  act,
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

test("the Bagh-Chal coach opens on your worst move, draws the better one, and its graph leads to any move", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], FIVE_CAPTURES);
  const { mistakes, moments } = await openReview<BaghChalReview>(page, host);
  const ranked = moments.map((moment) => mistakes.find(({ frame }) => frame === moment));
  const worst = ranked.find((mistake) => mistake?.seat === 0);

  const card = section(page, `Move ${worst?.frame}: ${worst?.played}`);
  await expectRemark(page, new RegExp(`^This (may|seems to) have .* ${worst?.better} looks better.$`));
  await expect(page.getByRole("button", { name: `${worst?.frame}. You` })).toHaveText(/Maybe|A slip/);
  await expect(card).toContainText("An estimate");
  await expect(page.locator(".mark-arrow")).toHaveCount(2);
  await expect(section(page, "Moments that mattered").getByRole("button")).toHaveCount(moments.length);
  await expectFit(page, "width");
  await expectAccessible(page);

  await page.getByRole("img", { name: "A graph of who stood better" }).click({ position: { x: 2, y: 50 } });
  await expect(section(page, "The start")).toContainText("Neither side seems to be winning.");
  await expectCells(grid(page, "Board"), "tiger", "a1 e1 a5 e5");
  await expect(page.locator(".mark-arrow")).toHaveCount(0);
});

test("the Bagh-Chal coach is firm about a verdict that is exact", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal" });
  await playMoves([host, guest], FIVE_CAPTURES);
  // Only the solved table makes a mistake exact, and solving takes too long here. The engine's tests cover that part.
  await page.route(/\/review\?/, async (route) => {
    const review: BaghChalReview = await (await route.fetch()).json();
    review.standings[1] = { value: -100, leader: "tigers", exact: true };
    review.mistakes = [
      { frame: 1, seat: 0, side: "goats", played: "b1", better: "c1", kind: "draw_to_loss", cost: 100, exact: true },
    ];
    await route.fulfill({ json: { ...review, moments: [1] } });
  });
  await openReview(page, host);

  await expectRemark(page, "This turned a draw into a loss. Better was c1.");
  await expect(section(page, "Moments that mattered").getByRole("button")).toHaveText("1. You Draw to loss");
  await expect(section(page, "Move 1: b1").getByRole("paragraph")).toHaveText([
    "With best play from here, the tigers win.",
    "Exact: worked out to the end of the game.",
  ]);
});
