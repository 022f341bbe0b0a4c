import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { holdSeat, playerName } from "../../browser/seats";
import { type Failure, failureOf, type NewRoom } from "../../connection/api";
import type { Game } from "../../games/game";
import { createMatch } from "../../session";
import type { Opponent } from "../../wire";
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
