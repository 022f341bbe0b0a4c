import { expect, test } from "vitest";
import {
  addressOf,
  cut,
  OPENING,
  promote,
  reach,
  studyFrom,
  studyIn,
  studyOf,
  type Transcript,
  transcriptOf,
} from "../../web-client/src/games/bagh-chal/study/study";
import { follow } from "../../web-client/src/games/bagh-chal/usePieces";
import { betterAim, luckier, rounded } from "../../web-client/src/games/sea-battle/coach/comparison";
import { dayIn, puzzleOf, today } from "../../web-client/src/screens/learn/daily";
import type { ShooterSummary } from "../../web-client/src/wire";

const moves = (text: string) => text.split(" ");
const studying = (...lines: string[]) => lines.map(moves).reduce(reach, studyOf(OPENING));
const queryOf = (address: string) => new URLSearchParams(address.split("?")[1]);

test("a move extends its line, follows a known one, or starts a variation", () => {
  expect(studying("c1", "c1 a1-b1").lines).toEqual([moves("c1 a1-b1")]);
  expect(studying("c1 a1-b1", "c1")).toMatchObject({ current: moves("c1 a1-b1"), at: 1 });
  expect(studying("c1 a1-b1", "c1 a1-b2").lines).toEqual([moves("c1 a1-b1"), moves("c1 a1-b2")]);
});

test("cutting a move takes every line that follows from it, and no other", () => {
  const study = studying("c1 a1-b1 a3", "c1 a1-b1 e3", "c1 a1-b2", "c1 a1-b1");
  expect(cut(study)).toMatchObject({ lines: [moves("c1 a1-b2")], at: 1 });
  expect(cut(studying("c1"))).toMatchObject({ lines: [[]], at: 0 });
});

test("an address holds the whole study, whatever a chat app sticks to its end", () => {
  const start = { board: "T...T.......G.......T...T", to_move: "tigers", in_hand: 19 } as const;
  const branched = ["a1-b2 d4", "a1-b1 c1", "a1-b1 a1"].map(moves).reduce(reach, studyOf(start));
  for (const study of [branched, promote(branched), { ...branched, at: 0, names: { goats: "A&B=,", tigers: "आशा" } }]) {
    expect(studyIn(queryOf(`${addressOf(study)}).`))).toEqual(study);
  }
});

test("a game comes back whole from the board and from its address, and a cut takes only its own notes", () => {
  const game: Transcript = {
    start: OPENING,
    moves: moves("c1 a1-b1"),
    comments: [{ at: 1, text: "Edge, first & best\n#1" }],
    variations: [
      { at: 1, moves: moves("a1-b2 c3"), comments: [{ at: 1, text: "Or else" }] },
      { at: 1, moves: moves("a1-b2 a1"), comments: [{ at: 3, text: "long ".repeat(1_000) }] },
    ],
    names: { goats: "", tigers: "Ram" },
    date: "2026-12-25",
    result: "draw",
    tags: [{ name: "Event", value: "Club, round 2" }],
  };
  const [path, fragment] = addressOf(studyFrom(game)).split("#");
  expect(path).toBe("bagh-chal/analysis");
  const study = studyIn(new URLSearchParams(fragment));
  expect(transcriptOf(study)).toEqual(game);
  expect(transcriptOf(cut(reach(study, moves("c1 a1-b2"))))).toEqual({ ...game, variations: [] });
  expect(cut(study).result).toBeUndefined();
});

test("every puzzle has its day before any comes back", () => {
  const days = Array.from({ length: 180 }, (_, day) => new Date(Date.UTC(2030, 0, day)).toISOString().slice(0, 10));
  const numbers = days.map((day) => puzzleOf(day, 180)).sort((a, b) => a - b);
  expect(numbers).toEqual(days.map((_, index) => index + 1));
  expect(["2030-02-03).", "2030-13-40", "0001-01-01", ""].map(dayIn)).toEqual([
    "2030-02-03",
    today(),
    today(),
    today(),
  ]);
});

test("a tiger that jumps keeps its piece, and the goat is seen to go", () => {
  const before = follow([], "T.....G..................");
  const after = follow(before, "............T............");
  expect(after).toEqual([
    { ...before[0], point: "c3", leapt: true },
    { ...before[1], gone: true },
  ]);
  expect(follow(after, ".............T...........")).toEqual([{ ...before[0], point: "d3", leapt: false }]);
});

const shooter = (figures: Partial<ShooterSummary>): ShooterSummary => ({
  ...{ shots: 20, hits: 5, blind: 4, skill: 0, best_skill: 3, luck: 1, accuracy: 0.5, wasted: 0 },
  ...figures,
});

test("the Sea Battle coach's verdict says nothing that its table denies", () => {
  expect(rounded(shooter({ blind: 3.94, skill: 0.54, luck: 0.52 }))).toMatchObject({
    blind: 3.9,
    skill: 0.5,
    luck: 0.6,
  });
  expect(betterAim([shooter({}), shooter({ accuracy: 0.8, skill: 2 })])).toBe(1);
  expect(betterAim([shooter({}), shooter({ accuracy: 0.8, skill: -1 })])).toBeNull();
  expect(luckier([shooter({ luck: -0.5 }), shooter({ luck: -3 })])).toBe(0);
  expect(luckier([shooter({ luck: 0.4 }), shooter({ luck: -0.4 })])).toBeNull();
});

test("a board with no count of goats in hand has lost none, as in its diagram", () => {
  const inHand = (query: string) =>
    studyIn(new URLSearchParams(`board=T...T.......G.......T...T${query}`)).start.in_hand;
  expect([inHand(""), inHand("&in_hand=17")]).toEqual([19, 17]);
});
