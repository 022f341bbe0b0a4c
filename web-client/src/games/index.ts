import type { Game } from "./game";

export const GAMES: Game[] = [];
