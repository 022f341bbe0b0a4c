import type { Game } from "../games/game";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";

interface Props {
  game: Game;
  /** The room whose invite is open, to which the rules then lead back. */
  room?: string;
  watch: string;
  onWatch(): void;
}

/** What stands under the button that starts a game, for someone who is not ready to play. */
export function WatchOrRead({ game, room, watch, onWatch }: Props) {
  return (
    <div class="watch-or-read">
      <button type="button" class="text-link" onClick={onWatch}>
        <Icon name="eye" />
        {watch}
      </button>
      <a class="text-link" href={room ? `r/${room}?rules` : `${game.path}/rules`}>
        <Icon name="book" />
        {t("rules-link")}
      </a>
    </div>
  );
}
