import { effect, type Signal } from "@preact/signals";
import { stored } from "../../platform/storage";
import type { State } from "../../wire";
import type { Session } from "../session";

const MOST_KEPT = 20;

interface Board {
  token: string;
  state: State;
}

/** What each seat saw last, the newest first. */
const boards = stored<Board[]>("boards", []);

/** Keeps a seat's board when it leaves, and shows that board if the server can't be reached. Gives a way to stop. */
export function rememberBoard(session: Session & { state: Signal<State | null> }): () => void {
  const { id, token } = session;
  if (token === null) return () => {};
  const isThis = (board: Board) => board.token === token && board.state.room === id;

  function keep() {
    const state = session.state.peek();
    if (!state || !token || session.heardAt === 0) return;
    const kept = session.health.peek() === "gone" ? [] : [{ token, state }];
    boards.update((all) => [...kept, ...all.filter((board) => !isThis(board))].slice(0, MOST_KEPT));
  }

  const stopRecalling = effect(() => {
    const state = session.health.value === "down" && !session.state.peek() && boards.value.find(isThis)?.state;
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
