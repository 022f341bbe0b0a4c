import "./home.css";
import { useMemo, useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../i18n";
import { route } from "../../platform/router";
import { heldSeats } from "../../session/seats";
import { heldTournaments } from "../../session/tournaments";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { loadPart, useLoaded } from "../../ui/useLoaded";
import { Failed } from "./Failed";
import { GameCard } from "./GameCard";
import { isInstalled, KEY_IN_LINK } from "./links";
import { MoreWays } from "./MoreWays";

const ownPart = () => import("./games");

export function Home() {
  const linkKey = useMemo(() => location.hash.match(KEY_IN_LINK)?.[1], [route.value]);
  const returning = heldSeats.value.length > 0;
  const wanted = returning || heldTournaments.value.length > 0 || linkKey !== undefined || isInstalled();
  const { value: own, failure } = useLoaded(wanted, async () => (wanted ? loadPart(ownPart) : null));
  // The player's own games go on top, so the rest waits for them, and does not jump when they load.
  const [awaited] = useState(wanted);
  if (awaited && !own && !failure) return <Waiting />;

  return (
    <Page class="home">
      <div class="welcome" data-brief={returning}>
        <div>
          <h1>{t("home-greeting")}</h1>
          {!returning && <p>{t("site-tagline")}</p>}
        </div>
        <Tree />
      </div>
      {failure && <Failed failure={failure} onRetry={() => location.reload()} />}
      {own && linkKey && <own.Arrival key={linkKey} linkKey={linkKey} />}
      {own && <own.MyGames />}
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <MoreWays />
      {own && <own.Devices />}
      <p class="home-about muted">
        {t("home-about")}{" "}
        <a class="text-link" href="about">
          {t("site-about")}
        </a>
      </p>
    </Page>
  );
}
