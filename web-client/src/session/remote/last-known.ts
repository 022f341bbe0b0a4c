/** What a room shows until its socket has answered. */

import { effect, type Signal } from "@preact/signals";
import type { Id, State } from "../../wire";
import type { Entry } from "../player/entry";
import { matchOf, rememberBoard } from "../player/places";
import type { Session } from "../session";

/** An open invite comes with its page, as anyone sees it. That is true only as the page loads, so it is given once. */
export function inviteInPage(room: Id): State | null {
  const meta = document.querySelector<HTMLMetaElement>('meta[property="invite"]');
  meta?.remove();
  const state: State | null = JSON.parse(meta?.content ?? "null");
  return state?.room === room && !matchOf(room) ? state : null;
}

/**
 * Keeps a seat's board when it leaves, and shows that board until the server is heard. A private link may be another
 * seat's, so then it is shown only if the server can't be reached. Returns a function that stops this.
 */
export function keepLastKnown(session: Session & { state: Signal<State | null> }, entry: Entry): () => void {
  function keep() {
    const state = session.state.peek();
    if (state && state.you !== null && session.heardAt > 0) rememberBoard(state, session.heardAt);
  }

  const stopRecalling = effect(() => {
    const isWanted = !session.state.peek() && (!entry.isByLink || session.health.value === "down");
    const state = isWanted && matchOf(session.id)?.state;
    // The second of two seats is somebody else's, who must not see the first one's fleet.
    if (!state || (entry.seat ?? state.you) !== state.you) return;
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
