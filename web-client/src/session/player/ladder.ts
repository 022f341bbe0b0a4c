/** Where the player stands against each game's bots, and which of their rounds have moved them there. */

import type { GameId, Id, LadderPlace, State } from "../../wire";
import { notesOf, writeNote } from "./notes";

/** 0 for the side that moves first, and in a game whose sides are alike. */
export type LadderSide = 0 | 1;

export interface LadderRecord extends LadderPlace {
  won: number;
  drawn: number;
  lost: number;
  /** How many of the latest rounds were all lost. */
  slump: number;
  /** Names the round that was counted last. */
  last: string;
}

/** What a round did to the player's place. */
export interface LadderStep {
  from: number;
  to: number;
  helped: boolean;
}

/** Undefined for a newcomer. */
export function recordOf(game: GameId, side: LadderSide): LadderRecord | undefined {
  return notesOf(null)[`ladder:${game}:${side}`]?.[1] as LadderRecord | undefined;
}

/** Ranked by its rounds and not by time, so a device that has missed some never undoes them. */
export function keepRecord(game: GameId, side: LadderSide, record: LadderRecord): void {
  writeNote(null, `ladder:${game}:${side}`, record, record.won + record.drawn + record.lost);
}

export function ownStrength(game: GameId, side: LadderSide): number {
  return recordOf(game, side)?.strength ?? 1;
}

/** A round's note only moves along these, so two devices agree on it. One that was never seen in play has none. */
const STAGES = ["unseen", "begun", "helped", "counted"] as const;
type Stage = (typeof STAGES)[number];

type Round = { room: Id; round: number };

export function roundNote({ room, round }: Round): { stage: Stage; step: LadderStep | null } {
  const [rank, step] = notesOf(room)[`ladder:${round}`] ?? [0, null];
  return { stage: STAGES[rank] ?? "counted", step: step as LadderStep | null };
}

export function noteRound({ room, round }: Round, stage: Stage, step: LadderStep | null = null): void {
  writeNote(room, `ladder:${round}`, step, STAGES.indexOf(stage));
}

/** A round from a set position says nothing of the player's strength. */
export function isOnLadder({ opponent, you, rules }: State): boolean {
  return opponent === "bot" && you !== null && !("start" in rules && rules.start);
}
