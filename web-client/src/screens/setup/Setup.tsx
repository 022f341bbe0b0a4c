import "./setup.css";
import { useEffect } from "preact/hooks";
import type { Game } from "../../games/game";
import { settingsFor } from "../../games/setup/settings";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Problem } from "../../ui/Form";
import { Icon, type IconName } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { loadPart } from "../../ui/useLoaded";
import { LessonOffer } from "../learn/LessonOffer";
import { useQueue } from "../strangers/useQueue";
import { Choices } from "./Choices";

/** Under Play: the ways to get better. */
function learningWays({ path }: Game): [href: string, icon: IconName, label: string][] {
  return [
    [`${path}/course`, "bulb", t("learn-lessons")],
    [`${path}/puzzles`, "puzzle", t("learn-puzzles")],
    [`progress?game=${path}`, "aim", t("learn-practice")],
  ];
}

export function Setup({ game }: { game: Game }) {
  const { start, starting, slow, failure } = useStart(game);
  const queue = useQueue(game);

  // The board downloads while the player chooses. If that fails, the room's screen says so.
  useEffect(() => void loadPart(game.play).catch(() => {}), [game]);

  function submit(event: Event) {
    event.preventDefault();
    void start(settingsFor(game).opponent);
  }

  return (
    <Page title={game.name()} class="setup">
      <div class="setup-intro">
        <img class="card" src={game.picture} alt="" width={1200} height={630} />
        <h1>{game.name()}</h1>
        <p>{game.tagline()}</p>
        <div aria-live="polite">
          {queue === "waiting" && (
            <a class="setup-stranger" href={`${game.path}/anyone`}>
              <Icon name="globe" />
              <span>
                {t("ways-waiting")} <b>{t("ways-anyone")}</b>
              </span>
            </a>
          )}
        </div>
      </div>
      <form onSubmit={submit}>
        <LessonOffer game={game} />
        <Choices game={game} />
        <div class="setup-start">
          <Problem>{failure && failureText(failure)}</Problem>
          <button type="submit" class="button primary large" aria-disabled={starting !== null}>
            {slow ? t("common-loading") : t("setup-play")}
          </button>
          <div class="watch-or-read">
            {learningWays(game).map(([href, icon, label]) => (
              <a key={href} class="text-link" href={href}>
                <Icon name={icon} />
                {label}
              </a>
            ))}
          </div>
        </div>
        <div class="setup-ways">
          <a class="text-link" href={`${game.path}/rules`}>
            {t("setup-howToPlay")}
          </a>
          {game.analysis && (
            <a class="text-link" href={`${game.path}/analysis`}>
              {t("learn-analysis")}
            </a>
          )}
          <button type="button" class="text-link" onClick={() => start("bots")}>
            {t("setup-watchBots")}
          </button>
          {queue === "empty" && (
            <a class="text-link" href={`${game.path}/anyone`}>
              {t("ways-anyone")}
            </a>
          )}
        </div>
      </form>
    </Page>
  );
}
