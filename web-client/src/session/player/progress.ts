/** What a player has learnt. It only ever grows, so two devices that were used apart lose nothing of it. */

import { stored } from "../../platform/storage";
import type { GameId } from "../../wire";
import type { LadderSide } from "./ladder";
import { notesOf, writeNote } from "./notes";

/** Things that are done one by one, each under its number. */
export type Collection = "solved";
/**
 * Things of which only the highest counts. `daily` is a date, as in 20261231, `beaten` a bot's strength, `tried` a count
 * of puzzles, and `turn` the time at which a kind of practice was last done.
 */
export type HighMark = "daily" | `beaten-${LadderSide}` | "tried" | `turn-${"lesson" | "bot" | "puzzle"}`;

/** Whoever has never opened Practice on this device downloads nothing of the coach for it. */
export const practises = stored("practises", false);

export function doneIn(collection: Collection, game: GameId): number[] {
  const prefix = `${collection}:${game}:`;
  return Object.keys(notesOf(null)).flatMap((key) => (key.startsWith(prefix) ? Number(key.slice(prefix.length)) : []));
}

export function markDone(collection: Collection, game: GameId, number: number): void {
  writeNote(null, `${collection}:${game}:${number}`, true, 1);
}

/** 0 before the first. */
export function highest(mark: HighMark, game: GameId): number {
  return notesOf(null)[`${mark}:${game}`]?.[0] ?? 0;
}

export function reach(mark: HighMark, game: GameId, height: number): void {
  writeNote(null, `${mark}:${game}`, null, height);
}
