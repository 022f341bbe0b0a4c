import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { failureOf, request } from "../../net/api";
import { visible } from "../../platform/visibility";
import type { Queues } from "../../wire";

/** The pause between two looks grows from the first to the second, so that a page left open costs little. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [5_000, 60_000];

/** Whether someone is waiting to play this game with anyone. `off` means that the host has turned that off. */
export function useQueue(game: Game): "empty" | "waiting" | "off" {
  const [queue, setQueue] = useState<"empty" | "waiting" | "off">("empty");
  useEffect(() => {
    if (queue === "off" || !visible.value) return undefined;
    let timer = 0;
    const look = (pause: number) => {
      timer = window.setTimeout(look, pause, Math.min(1.1 * pause, LONGEST_PAUSE_MS));
      request<Queues>("pair").then(
        ({ waiting }) => setQueue(waiting.includes(game.id) ? "waiting" : "empty"),
        (error) => setQueue(failureOf(error).code === "not_found" ? "off" : "empty"),
      );
    };
    look(FIRST_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game, queue === "off", visible.value]);
  return queue;
}
