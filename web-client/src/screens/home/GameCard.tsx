import { useId } from "preact/hooks";
import type { Game } from "../../games/game";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Icon } from "../../ui/Icon";

/** The way to a game's own page, and two ways past it. */
export function GameCard({ game }: { game: Game }) {
  const { start, starting, slow, failure } = useStart(game);
  const heading = useId();
  return (
    <div class="game-card card">
      <a href={game.path}>
        <img src={game.picture} alt="" width={1200} height={630} />
        <div>
          <h2 id={heading}>{game.name()}</h2>
          <p class="muted">{game.tagline()}</p>
        </div>
        <Icon name="forward" />
      </a>
      <div class="button-row">
        {(["friend", "bot"] as const).map((opponent) => (
          <button
            key={opponent}
            type="button"
            class={opponent === "friend" ? "button primary" : "button"}
            data-steady
            aria-describedby={heading}
            aria-disabled={starting === opponent}
            onClick={() => start(opponent)}
          >
            {slow && starting === opponent ? t("common-loading") : t(`home-start-${opponent}`)}
          </button>
        ))}
      </div>
      {failure && (
        <p class="problem" role="alert">
          {failureText(failure)}
        </p>
      )}
    </div>
  );
}
