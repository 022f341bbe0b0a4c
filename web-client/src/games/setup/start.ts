import { useState } from "preact/hooks";
import { type Failure, failureOf } from "../../net/api";
import { navigate, route } from "../../platform/router";
import { createMatch } from "../../session";
import { playerName } from "../../session/player/notes";
import { useLasting } from "../../ui/useLasting";
import { loadPart } from "../../ui/useLoaded";
import type { NewRoom, Opponent } from "../../wire";
import type { Game } from "../game";
import { newRoom } from "./settings";

/** A start that takes longer than this says so on its button. */
const SLOW_MS = 700;

/** Starts one match with the settings of last time, however often `start` is called meanwhile. */
export function useStart(game: Game) {
  const [starting, setStarting] = useState<Opponent | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function start(opponent: Opponent, instead?: Partial<NewRoom>) {
    if (starting) return;
    setStarting(opponent);
    setFailure(null);
    const from = route.value;
    // The board downloads meanwhile. If that fails, the room's screen says so.
    loadPart(game.play).catch(() => {});
    try {
      const room = await createMatch(newRoom(game, opponent, playerName.value, instead));
      // After a long wait the player may have gone elsewhere.
      if (route.value === from) navigate(`r/${room}`);
    } catch (error) {
      setFailure(failureOf(error));
      setStarting(null);
    }
  }

  return { start, starting, slow: useLasting(starting !== null, SLOW_MS), failure };
}
