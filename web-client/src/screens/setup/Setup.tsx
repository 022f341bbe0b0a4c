import "./setup.css";
import { useEffect } from "preact/hooks";
import type { Game } from "../../games/game";
import { settingsFor } from "../../games/setup/settings";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Page } from "../../ui/Page";
import { loadPart } from "../../ui/useLoaded";
import { MoreWays } from "../home/MoreWays";
import { LessonOffer } from "../learn/LessonOffer";
import { AnyoneLink } from "../strangers/AnyoneLink";
import { WatchOrRead } from "../WatchOrRead";
import { Choices } from "./Choices";

export function Setup({ game }: { game: Game }) {
  const { start, starting, slow, failure } = useStart(game);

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
        <AnyoneLink game={game} />
      </div>
      <form onSubmit={submit}>
        <LessonOffer game={game} />
        <Choices game={game} />
        <div class="setup-start">
          <p class="problem" role="alert">
            {failure && failureText(failure)}
          </p>
          <button type="submit" class="button primary large" aria-disabled={starting !== null}>
            {slow ? t("common-loading") : t("setup-play")}
          </button>
          <WatchOrRead game={game} watch={t("setup-watchBots")} onWatch={() => start("bots")} />
        </div>
        <MoreWays game={game} />
      </form>
    </Page>
  );
}
