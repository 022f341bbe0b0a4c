import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat, State } from "../../wire";

/** On one device, the player whose move is still in view for `ms` before the other takes over. Otherwise null. */
export function useHandOver(state: State, ms: number): Seat | null {
  const [settled, settle] = useState(state);
  const moved = state.status === "playing" && state.round === settled.round && state.turn > settled.turn;
  const lingering = ms > 0 && moved && state.you !== settled.you;
  useLayoutEffect(() => {
    if (!lingering) return settle(state);
    const timer = setTimeout(() => settle(state), ms);
    return () => clearTimeout(timer);
  }, [state]);
  return lingering ? settled.you : null;
}
