import type { Game } from "../../games/game";
import { changeSettings } from "../../games/setup/settings";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { type LadderSide, ownStrength } from "../../session/player/ladder";
import { Problem } from "../../ui/Form";
import type { NewRoom } from "../../wire";

interface Props {
  game: Game;
  side: LadderSide;
  /** A strength that the player has chosen, and keeps. Without it, the bot follows their results from now on. */
  chosen?: number | null;
  /** In place of the settings of last time. */
  instead?: Partial<NewRoom>;
  class?: string;
  /** In place of "Play level 3". */
  label?: string;
}

/** Starts a match against the bot that the player has reached with a side. */
export function PlayBot({ game, side, chosen = null, instead, class: look = "button primary", label }: Props) {
  const { start, starting, slow, failure } = useStart(game);
  function play(): void {
    changeSettings(game, { strength: chosen });
    void start("bot", { ...(game.sides && { first: side === 0 ? "host" : "guest" }), ...instead });
  }
  return (
    <>
      <button type="button" class={look} data-steady aria-disabled={starting !== null} onClick={play}>
        {slow ? t("common-loading") : (label ?? t("ladder-play", { strength: chosen ?? ownStrength(game.id, side) }))}
      </button>
      {failure && <Problem>{failureText(failure)}</Problem>}
    </>
  );
}
