import type { Game } from "../../games/game";
import type { Puzzle } from "../../games/learning";
import { stored } from "../../platform/storage";

interface Progress {
  /** The numbers of the puzzles that were solved unaided. */
  solved: number[];
  /** The last day whose puzzle was solved on that day. */
  daily?: string;
  /** Null for any. */
  theme: string | null;
  difficulty: number;
}

const NEWCOMER: Progress = { solved: [], theme: null, difficulty: 1 };

const kept = stored<Record<string, Partial<Progress>>>("puzzles", {});

export function progressIn(game: Game): Progress {
  return { ...NEWCOMER, ...kept.value[game.id] };
}

export function choose(game: Game, choice: Partial<Omit<Progress, "solved">>): void {
  kept.update((all) => ({ ...all, [game.id]: { ...all[game.id], ...choice } }));
}

export function noteSolved(game: Game, number: number, daily?: string): void {
  kept.update((all) => {
    const solved = [...new Set(all[game.id]?.solved).add(number)];
    return { ...all, [game.id]: { ...all[game.id], solved, ...(daily && { daily }) } };
  });
}

/** The numbers of the puzzles of the chosen theme and difficulty, and of those among them that are still to solve. */
export function selection(game: Game, puzzles: Puzzle[]): { chosen: number[]; unsolved: number[] } {
  const { solved, theme, difficulty } = progressIn(game);
  const fits = (puzzle: Puzzle) => puzzle.difficulty === difficulty && (theme === null || puzzle.theme === theme);
  const chosen = puzzles.flatMap((puzzle, index) => (fits(puzzle) ? index + 1 : []));
  return { chosen, unsolved: chosen.filter((number) => !solved.includes(number)) };
}
