import type { Game } from "../../games/game";
import type { Puzzle } from "../../games/learning";
import { stored } from "../../platform/storage";
import { doneIn, highest, markDone, reach } from "../../session/player/progress";

interface Choice {
  /** Null for any. */
  theme: string | null;
  difficulty: number;
}

interface Progress extends Choice {
  /** The numbers of the puzzles that were solved unaided. */
  solved: number[];
  /** The last day whose puzzle was solved on that day. */
  daily: string;
}

const choices = stored<Record<string, Partial<Choice>>>("puzzle-choices", {});

export function progressIn({ id }: Game): Progress {
  const daily = String(highest("daily", id)).replace(/(\d{4})(\d\d)(\d\d)/, "$1-$2-$3");
  return { theme: null, difficulty: 1, ...choices.value[id], solved: doneIn("solved", id), daily };
}

export function choose(game: Game, choice: Partial<Choice>): void {
  choices.update((all) => ({ ...all, [game.id]: { ...all[game.id], ...choice } }));
}

export function noteSolved(game: Game, number: number, daily?: string): void {
  markDone("solved", game.id, number);
  if (daily) reach("daily", game.id, Number(daily.replace(/-/g, "")));
}

/** The numbers of the puzzles of the chosen theme and difficulty, and of those among them that are still to solve. */
export function selection(game: Game, puzzles: Puzzle[]): { chosen: number[]; unsolved: number[] } {
  const { solved, theme, difficulty } = progressIn(game);
  const fits = (puzzle: Puzzle) => puzzle.difficulty === difficulty && (theme === null || puzzle.theme === theme);
  const chosen = puzzles.flatMap((puzzle, index) => (fits(puzzle) ? index + 1 : []));
  return { chosen, unsolved: chosen.filter((number) => !solved.includes(number)) };
}
