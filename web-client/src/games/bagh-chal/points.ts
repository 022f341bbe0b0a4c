import { BAGH_CHAL, type Seat, type Side } from "../../wire";
import { Coordinates, spotOf } from "../board/coordinates";

export const POINTS = new Coordinates("abcde");

export const { goats: GOATS, captures_to_win: GOATS_TO_CAPTURE } = BAGH_CHAL;

export type Animal = "goat" | "tiger";

const ANIMALS: Record<string, Animal> = { G: "goat", T: "tiger" };

export const ANIMAL_OF: Record<Side, Animal> = { goats: "goat", tigers: "tiger" };

export function animalAt(board: string, point: string): Animal | undefined {
  return ANIMALS[POINTS.read(board, point)];
}

/** Reads `c3`, which has no `from`, or `a1-b2`. */
export function readMove(move: string): { from: string | null; to: string } {
  return { from: move.includes("-") ? move.slice(0, 2) : null, to: move.slice(-2) };
}

/** Whether two points have one between them. */
export function isLeap(from: string, to: string): boolean {
  const [start, end] = [spotOf(from), spotOf(to)];
  return Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y)) === 2;
}

/** Where the given moves lead from a point. */
export function targets(moves: string[], from: string | null): string[] {
  return moves.map(readMove).flatMap((move) => (move.from === from ? [move.to] : []));
}

/** The board as it looks while a move is on its way to the server. Any capture waits for the answer. */
export function withMove(board: string, move: string): string {
  const { from, to } = readMove(move);
  const piece = from ? POINTS.read(board, from) : "G";
  return POINTS.names.map((point, index) => (point === to ? piece : point === from ? "." : board[index])).join("");
}

export function sideOf(seat: Seat, first: Seat): Side {
  return seat === first ? "goats" : "tigers";
}
