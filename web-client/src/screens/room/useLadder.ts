import { useLayoutEffect } from "preact/hooks";
import { isOnLadder, noteRound } from "../../session/player/ladder";
import type { Session } from "../../session/session";
import type { State } from "../../wire";

/** Notes a round against a bot while it is played, and has it counted once it has ended. */
export function useLadder(session: Session, state: State): void {
  const isTakenBack = state.last?.what === "takeback";
  // What could not be counted for want of a network is tried again when that is back.
  useLayoutEffect(() => {
    if (!isOnLadder(state)) return;
    if (state.status === "playing") noteRound(state, isTakenBack ? "helped" : "begun");
    else import("../practice/count").then(({ countRound }) => countRound(state)).catch(() => {});
  }, [state.round, state.status, isTakenBack, session.health.value]);
}
