import { expect, type Locator, type Page } from "@playwright/test";

/** What just happened, or why a move was refused. */
export function news(page: Page): Locator {
  return page.locator(".news");
}

/** The coordinates, in reading order, of a grid's cells whose names end in this state. */
export function cellsIn(board: Locator, state: string): Promise<string[]> {
  return board
    .locator(`[aria-label$=", ${state}"]`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.split(",")[0] ?? ""));
}

/** `expected` is in any order, with spaces between. */
export async function expectCells(board: Locator, state: string, expected: string): Promise<void> {
  const found = async () => (await cellsIn(board, state)).sort();
  await expect.poll(found, { intervals: [25] }).toEqual(expected.split(" ").filter(Boolean).sort());
}

/** Real touch events, which unlike a mouse's can be lost to scrolling. */
export async function dragByTouch(from: Locator, to: Locator): Promise<void> {
  const middle = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [start, end] = [await from.evaluate(middle), await to.evaluate(middle)];
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const screen = await from.page().context().newCDPSession(from.page());
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const spot of [halfway, end]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [spot] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** An `arrange` action from ships written as `A1 4 across`. */
export function arrangement(...ships: string[]): object {
  const read = ([bow, size, dir]: string[]) => ({ bow, size: Number(size), dir });
  return { type: "arrange", ships: ships.map((ship) => read(ship.split(" "))) };
}

/** The box fleet packed into the top left, each ship touching the next. */
export const STACKED_BOX = arrangement("A1 5 across", "A2 4 across", "A3 3 across", "A4 3 across", "A5 2 across");

/** The notebook fleet in columns A to G of rows 1, 3, 5 and 7. */
export const TIDY_NOTEBOOK = arrangement(
  ...["A1 4 across", "F1 2 across", "A3 3 across", "E3 3 across", "A5 2 across", "D5 2 across"],
  ...["A7", "C7", "E7", "G7"].map((bow) => `${bow} 1 across`),
);

/** The shortest round of Bagh-Chal: the goats feed one tiger five times. */
export const FIVE_CAPTURES = "b1 a1-c1 b1 c1-a1 b1 a1-c1 b1 c1-a1 b1 a1-c1".split(" ");
