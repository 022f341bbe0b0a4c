import "./home.css";
import { GAMES } from "../../games";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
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
          <a key={game.id} class="game-card card" href={game.path}>
            <img src={game.picture} alt="" width={1200} height={630} />
            <div>
              <h2>{game.name()}</h2>
              <p class="muted">{game.tagline()}</p>
            </div>
            <Icon name="forward" />
          </a>
        ))}
      </div>
      <MoreWays />
      <MyGames />
      <p class="home-about muted">{t().home.about}</p>
    </Page>
  );
}
