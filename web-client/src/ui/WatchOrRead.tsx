import type { Game } from "../games/game";
import { t } from "../i18n";
import { Icon } from "./Icon";

/** What stands under the button that starts a game, for someone who is not ready to play. */
export function WatchOrRead({ game, watch, onWatch }: { game: Game; watch: string; onWatch(): void }) {
  return (
    <div class="watch-or-read">
      <button type="button" class="text-link" onClick={onWatch}>
        <Icon name="eye" />
        {watch}
      </button>
      <a class="text-link" href={`${game.path}/rules`}>
        <Icon name="book" />
        {t().rules.link}
      </a>
    </div>
  );
}
