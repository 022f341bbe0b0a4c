import "./home.css";
import { GAMES } from "../../games";
import { t } from "../../i18n";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { GameCard } from "./GameCard";
import { MoreWays } from "./MoreWays";
import { MyGames } from "./MyGames";

export function Home() {
  return (
    <Page class="home">
      <div class="welcome">
        <div>
          <h1>{t().home.greeting}</h1>
          <p>{t().site.tagline}</p>
        </div>
        <Tree />
      </div>
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <MoreWays />
      <MyGames />
      <p class="home-about muted">
        {t().home.about}{" "}
        <a class="text-link" href="about">
          {t().site.about}
        </a>
      </p>
    </Page>
  );
}
