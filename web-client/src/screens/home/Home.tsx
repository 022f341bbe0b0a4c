import "./home.css";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { navigate, rewriteAddress, route } from "../../platform/router";
import { hasKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import { places } from "../../session/player/places";
import { practises } from "../../session/player/progress";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { loadPart, useLoaded } from "../../ui/useLoaded";
import { CodeField } from "../code/CodeField";
import { isSharedDevice, SwitchButton } from "../SwitchButton";
import { Failed } from "./Failed";

const myGames = () => import("./MyGames");

export function Home() {
  const wanted = places.value.length > 0;
  const returning = wanted || hasKey.value;
  const { value: MyGames, failure } = useLoaded(wanted, async () => (wanted ? loadPart(myGames) : null));
  const wasRemoved = route.value.query.has("removed");
  useLayoutEffect(() => {
    // An older release made such links, to take one's games to another device.
    if (location.hash.startsWith("#seats=")) navigate(`me${location.hash}`, true);
    else if (wasRemoved) rewriteAddress("./");
  }, [route.value]);
  // The player's own games go on top, so the rest waits for them, and does not jump when they load.
  const [awaited] = useState(wanted);
  if (awaited && wanted && !MyGames && !failure) return <Waiting />;

  return (
    <Page class="home">
      <div class="welcome" data-brief={returning}>
        <div>
          <h1>{t("home-greeting")}</h1>
          {!returning && <p>{t("site-tagline")}</p>}
          <div class="home-player">
            {returning && (
              <a class="text-link" href="me" title={t("player-page")}>
                <Icon name="person" />
                <bdi>{playerName.given ?? t("player-page")}</bdi>
              </a>
            )}
            {isSharedDevice() && <SwitchButton />}
          </div>
        </div>
        <Tree />
      </div>
      {wasRemoved && <p role="alert">{t("player-removed")}</p>}
      {failure && <Failed failure={failure} onRetry={() => location.reload()} />}
      {MyGames && <MyGames />}
      <div class="game-cards" data-brief={returning}>
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <div class="home-ways">
        <CodeField />
        {practises.value && (
          <a class="text-link" href="progress">
            <Icon name="aim" />
            {t("learn-practice")}
          </a>
        )}
        <a class="text-link" href="g">
          <Icon name="pair" />
          {t("ways-group")}
        </a>
      </div>
      <a class="text-link home-about muted" href="about">
        {t("site-about")}
      </a>
    </Page>
  );
}

/** A link to the game's own page, and buttons that start a match at once with the last settings. */
function GameCard({ game }: { game: Game }) {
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
      {failure && <Problem>{failureText(failure)}</Problem>}
    </div>
  );
}
