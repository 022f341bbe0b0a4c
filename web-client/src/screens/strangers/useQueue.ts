import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { failureOf, request } from "../../net/api";
import type { Queues } from "../../wire";

const POLL_MS = 5_000;

/** Whether someone is waiting to play this game with anyone. `off` is for good. */
export function useQueue(game: Game): "empty" | "waiting" | "off" {
  const [queue, setQueue] = useState<"empty" | "waiting" | "off">("empty");
  useEffect(() => {
    if (queue === "off") return undefined;
    const look = () => {
      if (document.hidden) return;
      request<Queues>("pair").then(
        ({ waiting }) => setQueue(waiting.includes(game.id) ? "waiting" : "empty"),
        (error) => setQueue(failureOf(error).code === "not_found" ? "off" : "empty"),
      );
    };
    look();
    const timer = setInterval(look, POLL_MS);
    return () => clearInterval(timer);
  }, [game, queue === "off"]);
  return queue;
}
