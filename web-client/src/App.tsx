import { route } from "./browser/router";
import { GAMES } from "./games";
import { t } from "./i18n";
import { Home } from "./screens/home/Home";
import { Missing } from "./screens/Missing";
import { RulesPage } from "./screens/RulesPage";
import { RoomScreen } from "./screens/room/RoomScreen";
import { Setup } from "./screens/setup/Setup";
import { AboutScreen } from "./screens/site/AboutScreen";

export function App() {
  const [first, second] = route.value.segments;
  if (first === undefined) return <Home />;
  if (first === "about") return <AboutScreen />;

  // A pasted link often drags the sentence's punctuation along.
  const room = first === "r" && second?.match(/^[a-z0-9]+/)?.[0];
  if (room) return <RoomScreen key={room} id={room} />;

  const game = GAMES.find(({ path }) => path === first);
  if (game && second === undefined) return <Setup key={game.id} game={game} />;
  if (game && second === "rules") return <RulesPage key={game.id} game={game} />;
  return <Missing {...(first === "r" ? t().missing.room : t().missing.page)} />;
}
