/** The lessons as the page has them. Rust tests check their answers and figures against the rules. */

import { beforeAll, expect, test, vi } from "vitest";
import baghChal from "../../web-client/src/games/bagh-chal/learn/course";
import baghChalSteps from "../../web-client/src/games/bagh-chal/learn/lessons.json";
import { coordinatesOf, shipAt } from "../../web-client/src/games/sea-battle/chart";
import seaBattle from "../../web-client/src/games/sea-battle/learn/course";
import seaBattleSteps from "../../web-client/src/games/sea-battle/learn/lessons.json";
import { isSolved, pictureOf } from "../../web-client/src/games/sea-battle/learn/task";
import { loadStrings } from "../../web-client/src/i18n";

interface Counted {
  figures?: Record<string, number>;
  afloat?: number[];
  shots?: number;
  moves?: number;
}

// The boards need a browser.
vi.mock("../../web-client/src/games/bagh-chal/learn/TaskBoard", () => ({ TaskBoard: null }));
vi.mock("../../web-client/src/games/sea-battle/learn/TaskBoard", () => ({ TaskBoard: null }));

beforeAll(() => loadStrings("en"));

test.each([
  ["Bagh-Chal", baghChal, baghChalSteps],
  ["Sea Battle", seaBattle, seaBattleSteps],
])("each number in a lesson of %s is one that is counted", (_, { lessons }, data: Record<string, object>) => {
  for (const lesson of lessons.slice(1)) {
    const steps: Counted[] = Object.values(data[lesson.id] ?? {});
    expect(steps.length).toBeGreaterThanOrEqual(3);
    for (const [index, { text, moral }] of lesson.steps().entries()) {
      const { figures = {}, afloat = [], shots, moves } = steps[index] ?? {};
      const counted = [...Object.values(figures), ...afloat, shots, moves];
      const said = `${text} ${moral}`.match(/\b\d+/g) ?? [];
      expect(counted, `${text} ${moral}`).toEqual(expect.arrayContaining(said.map(Number)));
    }
  }
});

test("in Sea Battle each step can be solved, and the board shows why any other cell is wrong", () => {
  const tasks = seaBattle.lessons.flatMap((lesson) => lesson.steps().map((step) => step.task));
  for (const task of tasks.filter(({ aim }) => aim !== "touching")) {
    expect(isSolved(task, task.right)).toBe(true);
    const open = coordinatesOf(task.sea).having(task.sea.cells, ".");
    for (const cell of open.filter((it) => !task.right.includes(it))) {
      const { sea, supposed, places, counts, shaded, why } = pictureOf(task, [cell]);
      expect(isSolved(task, [cell])).toBe(false);
      if (task.aim === "berth") {
        expect(shipAt(sea.ships, cell) ? "given away" : why).toMatch(/given away|doesn't fit/);
      } else if (task.aim === "net") {
        expect([places?.length, shipAt(places ?? [], cell)]).toEqual([task.right.length, undefined]);
      } else if (supposed) {
        expect([supposed.length, Boolean(shipAt(supposed, cell))]).toEqual([sea.afloat.length, task.aim === "water"]);
      } else expect(counts?.[cell] ?? shaded).toBeDefined();
    }
  }
});
