import type { Page } from "@playwright/test";

/**
 * The words on the page that are cut off, by the screen's side or by a box that hides its overflow, or that spill out
 * of their control. What can be scrolled to is not cut, and neither is what only a screen reader gets.
 */
export function clippedText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 1.5;
    const isCut = (text: Node): boolean => {
      const range = document.createRange();
      range.selectNodeContents(text);
      const ink = range.getBoundingClientRect();
      const boxes: Element[] = [];
      for (let box = text.parentElement; box && box !== document.body; box = box.parentElement) boxes.push(box);
      const unseen = boxes.some((box) => getComputedStyle(box).clipPath === "inset(50%)" || box.tagName === "svg");
      if (ink.width === 0 || unseen || !text.parentElement?.checkVisibility()) return false;
      for (const box of boxes) {
        const { overflowX, overflowY, fontSize } = getComputedStyle(box);
        const { left, right, bottom } = box.getBoundingClientRect();
        const beside = ink.left < left - SLACK || ink.right > right + SLACK;
        if (overflowX === "auto" && !box.matches("dialog")) return false;
        if (beside && (overflowX !== "visible" || box.matches("button, .button, label, .card, .player"))) return true;
        // A line's box is taller than its letters.
        if (overflowY === "hidden" && ink.bottom > bottom + Number.parseFloat(fontSize) / 2) return true;
      }
      return ink.left < -SLACK || ink.right > document.documentElement.clientWidth + SLACK;
    };
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const cut: string[] = [];
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent?.trim();
      if (text && isCut(walker.currentNode)) cut.push(text);
    }
    return cut;
  });
}

/** Resolves once the page has been laid out for the new size, and its boards have been measured again. */
export async function resize(page: Page, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** The side of the largest board, and how many of its cells something else covers. */
export function mainBoard(page: Page): Promise<{ side: number; covered: number }> {
  return page.locator('[role="grid"]').evaluateAll((grids) => {
    const [main] = grids.toSorted((a, b) => b.clientWidth - a.clientWidth);
    if (!main) return { side: 0, covered: 0 };
    const isCovered = (cell: Element) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      return down < innerHeight && down >= 0 && document.elementFromPoint(across, down) !== cell;
    };
    const { width, height } = main.getBoundingClientRect();
    return { side: Math.min(width, height), covered: [...main.querySelectorAll("td")].filter(isCovered).length };
  });
}
