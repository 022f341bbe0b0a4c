import type { GameId } from "../wire";
import { baghChal } from "./bagh-chal";
import { type Game, listed } from "./game";
import { seaBattle } from "./sea-battle";

export const GAMES: Game[] = [listed(seaBattle), listed(baghChal)];

/** The game of a match, a tournament or anything else that names one. */
export function gameOf({ game }: { game: GameId }): Game {
  const found = GAMES.find(({ id }) => id === game);
  if (!found) throw new Error(`this client has no game ${game}`);
  return found;
}
