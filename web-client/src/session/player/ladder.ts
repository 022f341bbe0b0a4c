/** Where the player stands against each game's bots, and which of their rounds have moved them there. */

import type { GameId, Id, LadderPlace, State } from "../../wire";
import { hasSetPosition } from "../session";
import { notesOf, writeNote } from "./notes";

/** 0 for the side that moves first, and in a game whose sides are alike. */
export type LadderSide = 0 | 1;

export interface LadderRecord extends LadderPlace {
  /** How many of the latest rounds were all lost. */
  slump: number;
  /** Names the round that was counted last. */
  last: string;
}

/** What a round did to the player's place. */
export interface LadderStep {
  from: number;
  to: number;
  /** The round's stage as it ended. */
  stage: Stage;
}

/** Undefined for a newcomer. */
export function recordOf(game: GameId, side: LadderSide): LadderRecord | undefined {
  return notesOf(null)[`ladder:${game}:${side}`]?.[1] as LadderRecord | undefined;
}

/** The rank is the number of rounds played and not the time, so that a device that has missed some never undoes them. */
export function keepRecord(game: GameId, side: LadderSide, record: LadderRecord, rounds: number): void {
  writeNote(null, `ladder:${game}:${side}`, record, rounds);
}

export function ownStrength(game: GameId, side: LadderSide): number {
  return recordOf(game, side)?.strength ?? 1;
}

/**
 * A round's note only moves along these, so two devices agree on it. In a `weakened` round the bot made a move without
 * its network's weights, and in a `helped` one the player took a hint or a takeback. A win in either moves nobody up.
 */
const STAGES = ["unseen", "begun", "weakened", "helped", "counted"] as const;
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
export function isOnLadder(state: State): boolean {
  return state.opponent === "bot" && state.you !== null && !hasSetPosition(state);
}
