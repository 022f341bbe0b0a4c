import { expect, test } from "vitest";
import { firstUnseen, follow } from "../../web-client/src/screens/room/moves";
import type { Moves, Seat, State, View } from "../../web-client/src/wire";

const view = {} as View;

/** `movers` has a digit for each move. */
function moves(movers: string, turn = movers.length, round = 1): Moves {
  const seats = [null, ...[...movers].map((digit) => Number(digit) as Seat)];
  return { round, turn, frames: seats.map((seat) => ({ seat, move: null, view })) };
}

const state = (turn: number, last: object, round = 1) => ({ round, turn, view, last }) as State;

test("the moves follow a move, a takeback and a new round without a request", () => {
  expect(follow(moves("01"), state(3, { what: "move", seat: 0 }))).toEqual(moves("010"));
  expect(follow(moves("010"), state(4, { what: "takeback", moves: 2 }))).toEqual(moves("0", 4));
  expect(follow(moves("010"), state(0, { what: "next_round" }, 2))).toEqual(moves("", 0, 2));
});

test("what the server has not told is never guessed", () => {
  expect(follow(moves("01"), state(4, { what: "move", seat: 1 }))).toBeNull();
  expect(follow(moves("01"), state(3, { what: "offer", seat: 1 }))).toBeNull();
  expect(follow(moves("01"), state(3, { what: "move", seat: 0 }, 2))).toBeNull();
});

test.each<[string, Moves, Moves | null, Seat | null, number]>([
  ["one move in plain sight", moves("0111"), moves("011"), 0, 4],
  ["a run behind a hidden tab", moves("0111"), moves("0"), 0, 2],
  ["a run before a reload", moves("0111"), null, 0, 2],
  ["one's own move and the reply together", moves("0101"), moves("01"), 0, 3],
  ["moves of one's own on another device", moves("010101"), moves("01"), 0, 5],
  ["a takeback and two moves", moves("0101", 7), moves("0101"), 0, 4],
  ["a round that began meanwhile", moves("11", 2, 2), moves("0101"), 0, 1],
  ["a spectator", moves("0111"), moves("0"), null, 4],
])("the telling starts at the right move after %s", (_, now, looked, you, first) => {
  expect(firstUnseen(now, looked, you)).toBe(first);
});
