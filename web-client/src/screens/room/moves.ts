import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play, Table } from "../../games/game";
import type { Session } from "../../session/session";
import type { Moves, Seat, State } from "../../wire";

/** The round's moves as of `state`, if they follow from those that are known. Most states need no request. */
export function follow(known: Moves | null, { round, turn, view, last }: State): Moves | null {
  if (turn === 0) return { round, turn, frames: [{ seat: null, move: null, view }] };
  if (known?.round !== round) return null;
  if (known.turn === turn) return known;
  if (known.turn + 1 !== turn) return null;
  if (last?.what === "move") return { round, turn, frames: [...known.frames, { seat: last.seat, move: null, view }] };
  return last?.what === "takeback" ? { round, turn, frames: known.frames.slice(0, -last.moves) } : null;
}

/**
 * The first frame that a player has yet to hear of, where `looked` is how things stood when they last did. If that is
 * unknown, or a takeback lies between, they at least looked when they made their own last move.
 */
export function firstUnseen({ round, turn, frames }: Moves, looked: Moves | null, you: Seat | null): number {
  const latest = frames.length - 1;
  const own = you === null ? latest : frames.findLastIndex(({ seat }) => seat === you);
  const straight = looked?.round === round && turn - looked.turn === frames.length - looked.frames.length;
  return Math.max(1, Math.min(latest, Math.max(own, straight ? looked.frames.length : own + 1)));
}

/** The table as it stood after move `index`. */
export function tableAfter(table: Table, { frames }: Moves, index: number, play: Play): Table {
  const [frame, next] = [frames[index], frames[index + 1]];
  if (!frame || !next) return table;
  const view = table.you === null ? frame.view : (play.recall?.(frame.view, table.view, table.you) ?? frame.view);
  const turn = table.turn - (frames.length - 1 - index);
  return { ...table, view, turn, status: "playing", awaiting: next.seat === null ? [] : [next.seat], outcome: null };
}

export function narrateMove(table: Table, moves: Moves, index: number, play: Play) {
  return play.narrate(tableAfter(table, moves, index, play), tableAfter(table, moves, index - 1, play));
}

/** Every move from frame `from` on: a few in sentences, and a longer run as a list. */
export function recount(table: Table, moves: Moves, from: number, play: Play): string {
  const told = moves.frames.slice(from);
  const mover = told.at(-1)?.seat ?? null;
  if (told.length <= 2 || mover === null) {
    return told.map((_, offset) => narrateMove(table, moves, from + offset, play)?.text ?? "").join(" ");
  }
  const run = told.filter(({ seat }) => seat === mover).map(({ view }) => play.brief(view, mover).text);
  return `${table.names[mover]}: ${run.join(", ")}.`;
}

export interface RoundSoFar {
  /** Null while the moves are being fetched, and if that `failed`. */
  moves: Moves | null;
  failed: boolean;
  retry(): void;
}

export function useMoves(session: Session, state: State): RoundSoFar {
  const known = useRef<Moves | null>(null);
  const asking = useRef(false);
  /** The moment for which an answer, or a failure, has come. */
  const [answered, setAnswered] = useState<string | null>(null);
  const moment = `${state.round}/${state.turn}/${session.health.value === "down"}`;
  const moves = follow(known.current, state);
  known.current = moves ?? known.current;
  const ahead = known.current?.round === state.round && known.current.turn > state.turn;

  async function ask() {
    asking.current = true;
    known.current = await session.moves().catch(() => known.current);
    asking.current = false;
    setAnswered(moment);
  }

  useLayoutEffect(() => {
    if (!moves && !ahead && !asking.current && answered !== moment) void ask();
  });

  return { moves, failed: !moves && !ahead && answered === moment, retry: () => setAnswered(null) };
}
