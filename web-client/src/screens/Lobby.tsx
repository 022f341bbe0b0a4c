import type { Game } from "../games/game";
import { Home } from "./home/Home";
import { Setup } from "./setup/Setup";

/** The home page, or a game's own page. They are one download, which someone who follows an invite does without. */
export default function Lobby({ game }: { game?: Game }) {
  return game ? <Setup key={game.id} game={game} /> : <Home />;
}
