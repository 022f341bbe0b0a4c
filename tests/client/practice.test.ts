import { expect, test } from "vitest";
import {
  averaged,
  type Candidate,
  DAY_MS,
  difficultyFor,
  dueMistake,
  firstSkill,
  nextPuzzle,
  nextTurn,
  skillAfter,
  type Turn,
} from "../../web-client/src/screens/practice/choices";
import { type Item, idOf, itemsIn, slotFor } from "../../web-client/src/screens/practice/slots";

const PUZZLES: Candidate[] = Array.from({ length: 180 }, (_, index) => ({
  number: index + 1,
  theme: ["trap", "save", "capture"][index % 3] ?? "",
  difficulty: Math.floor(index / 60) + 1,
}));

test("lessons, bots and puzzles take turns, and what is finished drops out", () => {
  const doneAt = { lesson: 0, bot: 0, puzzle: 0 };
  let now = 0;
  const take = (finished: Turn[]) => {
    const turn = nextTurn(
      (it) => doneAt[it],
      (it) => !finished.includes(it),
    );
    doneAt[turn] = ++now;
    return turn;
  };
  expect([1, 2, 3, 4].map(() => take([]))).toEqual(["lesson", "bot", "puzzle", "lesson"]);
  expect([1, 2, 3].map(() => take(["lesson"]))).toEqual(["bot", "puzzle", "bot"]);
  expect(take(["lesson", "puzzle"])).toBe("bot");
});

test("puzzles start at the player's level, get harder after solves and easier after a miss", () => {
  const ladder = { medium: 5, hard: 9 };
  expect([0, 4, 5, 12].map((beaten) => difficultyFor(firstSkill(beaten, ladder)))).toEqual([1, 1, 2, 3]);
  const after = (...tries: boolean[]) => difficultyFor(tries.reduce(skillAfter, firstSkill(0, ladder)));
  expect([after(true, true, true), after(true, true, true, true)]).toEqual([1, 2]);
  expect(after(true, true, true, true, false)).toBe(1);
  expect([after(...Array(50).fill(false)), after(...Array(50).fill(true))]).toEqual([1, 3]);
});

test("a weak theme comes up most, each at its own difficulty, and none is left out", () => {
  const skills: Record<string, number> = { trap: 39, save: 10, capture: 25 };
  const chosen = Array.from({ length: 100 }, (_, tried) => nextPuzzle(PUZZLES, (it) => skills[it] ?? 0, tried));
  const of = (theme: string) => chosen.filter((puzzle) => puzzle?.theme === theme);
  expect(of("save").length).toBeGreaterThan(2 * of("capture").length);
  expect(of("capture").length).toBeGreaterThan(of("trap").length);
  const difficulties = (theme: string) => [...new Set(of(theme).map((puzzle) => puzzle?.difficulty))];
  expect(["save", "capture", "trap"].map(difficulties)).toEqual([[1], [2], [3]]);
});

test("skipping goes on to other puzzles, and a difficulty that has run out gives way to the nearest", () => {
  const seen = [1];
  while (seen.length < 10) seen.push(nextPuzzle(PUZZLES, () => 10, 0, seen.at(-1))?.number ?? 0);
  expect(new Set(seen).size).toBe(10);
  expect(nextPuzzle(PUZZLES.slice(60), () => 10, 0)?.difficulty).toBe(2);
  expect(nextPuzzle(PUZZLES.slice(0, 1), () => 10, 0, 1)).toBeUndefined();
});

test("the mistake that has waited longest comes first, and none before its day", () => {
  const mistakes = [{ due: 3 * DAY_MS }, { due: DAY_MS }, { due: 2 * DAY_MS }];
  expect(dueMistake(mistakes, DAY_MS - 1)).toBeUndefined();
  expect(dueMistake(mistakes, 5 * DAY_MS)).toBe(mistakes[1]);
});

test("the chart has each of a few rounds, and the means of many", () => {
  const rounds = Array.from({ length: 100 }, (_, at) => ({ at, value: at % 2 ? 90 : 70 }));
  expect(averaged(rounds.slice(0, 25))).toEqual(rounds.slice(0, 25));
  expect(averaged(rounds)).toEqual(Array.from({ length: 25 }, (_, index) => ({ at: 4 * index + 3, value: 80 })));
});

function put(slots: (Item | null)[], item: Item): void {
  slots[slotFor(item.id, slots)] = item;
}

test("five years of daily rounds fit their slots, with the latest whole and no season of the rest left out", () => {
  const slots = Array<Item | null>(100).fill(null);
  const rounds = Array.from({ length: 5 * 365 * 3 }, (_, index) => ({
    id: idOf(`room${index}/1`),
    at: Math.floor(index / 3) * DAY_MS + (index % 3) * 600_000,
  }));
  for (const round of rounds) put(slots, round);
  const kept = itemsIn(slots);
  expect([slots.length, kept.length, kept[0]]).toEqual([100, 100, rounds[0]]);
  expect(kept.slice(-45)).toEqual(rounds.slice(-45));
  expect(Math.max(...kept.slice(1).map(({ at }, index) => at - (kept[index]?.at ?? 0)))).toBeLessThan(70 * DAY_MS);
});

test("an item is kept once, however often it is put, and even if two devices chose different slots", () => {
  const slots = Array<Item | null>(8).fill(null);
  const [one, rival] = [
    { id: 3, at: 1 },
    { id: 11, at: 2 },
  ];
  for (const item of [one, rival, rival, one]) put(slots, item);
  expect(slots.filter(Boolean)).toEqual([one, rival]);
  expect(itemsIn([...slots, rival])).toEqual([one, rival]);
});
