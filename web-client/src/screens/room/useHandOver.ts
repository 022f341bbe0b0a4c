import { useLayoutEffect, useState } from "preact/hooks";
import type { Play } from "../../games/game";
import type { Seat, State } from "../../wire";

interface HandOver {
  from: Seat;
  to: Seat;
  take(): void;
}

/** On one device, a move that passed the turn stays in view, with taps ignored, until the next player takes over. */
export function useHandOver(state: State, play: Play): HandOver | null {
  const [settled, settle] = useState(state);
  const [from, to] = [settled.you, state.you];
  const moved = state.status === "playing" && state.round === settled.round && state.turn > settled.turn;
  const waits = play.swapsBoards && moved && from !== null && to !== null && from !== to;
  useLayoutEffect(() => void (waits || settle(state)), [state]);
  return waits ? { from, to, take: () => settle(state) } : null;
}
