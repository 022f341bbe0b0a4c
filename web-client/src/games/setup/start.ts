import { useState } from "preact/hooks";
import { type Failure, failureOf, type NewRoom } from "../../net/api";
import { navigate } from "../../platform/router";
import { createMatch } from "../../session";
import { holdSeat, playerName } from "../../session/seats";
import type { Opponent } from "../../wire";
import type { Game } from "../game";
import { newRoom } from "./settings";

/** Starts one match with the settings of last time, however often `start` is called meanwhile. */
export function useStart(game: Game) {
  const [starting, setStarting] = useState<Opponent | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function start(opponent: Opponent, instead?: Partial<NewRoom>) {
    if (starting) return;
    setStarting(opponent);
    setFailure(null);
    try {
      const { room, token, seat } = await createMatch({ ...newRoom(game, opponent, playerName.value), ...instead });
      if (token !== null && seat !== null) holdSeat(room, { token, seat, listed: true });
      navigate(`r/${room}`);
    } catch (error) {
      setFailure(failureOf(error));
      setStarting(null);
    }
  }

  return { start, starting, failure };
}
