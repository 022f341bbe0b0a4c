import { baghChal } from "./bagh-chal";
import { type Game, listed } from "./game";
import { seaBattle } from "./sea-battle";

export const GAMES: Game[] = [listed(seaBattle), listed(baghChal)];
