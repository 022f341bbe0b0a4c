import { useLayoutEffect } from "preact/hooks";
import { isOnLadder, noteRound } from "../../session/player/ladder";
import { lineHealth } from "../../session/player/line";
import type { Session } from "../../session/session";
import type { State } from "../../wire";

/** Notes a round against a bot while it is played, and has it counted once it has ended. */
export function useLadder(session: Session, state: State): void {
  const isTakenBack = state.last?.what === "takeback";
  // The board of an earlier visit is no sight of the round in play.
  const isHeard = session.heardAt > 0;
  // Until the live line is up, another device may have noted a hint that this one has not heard of.
  const hasNotes = !session.portable || lineHealth.value === "up";
  // What could not be counted for want of a network is tried again when that is back.
  useLayoutEffect(() => {
    if (!isOnLadder(state) || !isHeard) return;
    if (state.status === "playing") noteRound(state, isTakenBack ? "helped" : "begun");
    else if (hasNotes) import("../practice/count").then(({ countRound }) => countRound(state)).catch(() => {});
  }, [state.round, state.status, isTakenBack, isHeard, hasNotes, session.health.value]);
}
