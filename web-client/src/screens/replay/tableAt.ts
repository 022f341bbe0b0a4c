import type { Table } from "../../games/game";
import type { Replay, State } from "../../wire";
import { tableOf } from "../room/table";

/** The table after `index` moves of a finished round. */
export function tableAt(state: State, { frames, first, winner, reason }: Replay, index: number): Table {
  const live = tableOf(state);
  const next = frames[index + 1];
  return {
    ...live,
    view: frames[index]?.view,
    status: next ? "playing" : "round_over",
    turn: index,
    first,
    awaiting: next && next.seat !== null ? [next.seat] : [],
    outcome: next ? null : { winner, reason },
    viewer: live.you,
  };
}
