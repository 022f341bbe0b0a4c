import { stored } from "../../browser/storage";
import type { State } from "../../wire";

const MOST_KEPT = 20;

/** What each seat saw last, the newest first. */
const boards = stored<{ token: string; state: State }[]>("boards", []);

export function keepBoard(token: string, state: State): void {
  const others = (all: typeof boards.value) => all.filter((it) => it.token !== token || it.state.room !== state.room);
  boards.update((all) => [{ token, state }, ...others(all)].slice(0, MOST_KEPT));
}

/** With nothing left in it that counts down. */
export function lastKnownBoard(room: string, token: string): State | null {
  const state = boards.value.find((it) => it.token === token && it.state.room === room)?.state;
  if (!state) return null;
  return { ...state, clock: state.clock && { ...state.clock, running: null }, claim: null, ready_in_ms: undefined };
}
