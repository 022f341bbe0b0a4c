import "./anyone-link.css";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { failureOf, request } from "../../net/api";
import { Icon } from "../../ui/Icon";
import type { Queues } from "../../wire";

const POLL_MS = 5_000;

/** Whether someone is waiting to play this game with anyone. `off` is for good. */
function useQueue(game: Game): "empty" | "waiting" | "off" {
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

export function AnyoneLink({ game }: { game: Game }) {
  const queue = useQueue(game);
  if (queue === "off") return null;
  return (
    <div class="anyone">
      <a class="text-link" href={`${game.path}/anyone`}>
        <Icon name="globe" />
        {t("ways-anyone")}
      </a>
      <small aria-live="polite" data-waiting={queue === "waiting"}>
        {queue === "waiting" ? t("ways-waiting") : t("ways-nobody")}
      </small>
    </div>
  );
}
