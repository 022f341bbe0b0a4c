import { effect, type Signal } from "@preact/signals";
import type { State } from "../../wire";
import { matchOf, rememberBoard } from "../player/places";
import type { Session } from "../session";

/** Keeps a seat's board when it leaves, and shows that board if the server can't be reached. Gives a way to stop. */
export function keepLastKnown(session: Session & { state: Signal<State | null> }): () => void {
  function keep() {
    const state = session.state.peek();
    if (state && state.you !== null && session.heardAt > 0) rememberBoard(state, session.heardAt);
  }

  const stopRecalling = effect(() => {
    const state = session.health.value === "down" && !session.state.peek() && matchOf(session.id)?.state;
    if (!state) return;
    const clock = state.clock && { ...state.clock, running: null };
    session.state.value = { ...state, clock, claim: null, ready_in_ms: undefined };
  });
  const stopped = new AbortController();
  for (const type of ["visibilitychange", "pagehide"])
    addEventListener(type, keep, { capture: true, signal: stopped.signal });
  return () => {
    stopRecalling();
    stopped.abort();
    keep();
  };
}
