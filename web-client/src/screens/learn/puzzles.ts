/** Which puzzles the player has solved, and which one comes next. */

import type { Game } from "../../games/game";
import type { Puzzle } from "../../games/learning";
import { stored } from "../../platform/storage";
import { doneIn, highest, markDone, reach } from "../../session/player/progress";
import { type Candidate, nextPuzzle } from "../practice/choices";
import { skillIn } from "../practice/record";

/** Where either is null, it follows the player's results. */
interface Choice {
  theme: string | null;
  difficulty: number | null;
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
  return { theme: null, difficulty: null, ...choices.value[id], solved: doneIn("solved", id), daily };
}

export function choose(game: Game, choice: Partial<Choice>): void {
  choices.update((all) => ({ ...all, [game.id]: { ...all[game.id], ...choice } }));
}

export function noteSolved(game: Game, number: number, daily?: string): void {
  markDone("solved", game.id, number);
  if (daily) reach("daily", game.id, Number(daily.replace(/-/g, "")));
}

/** The puzzles of a theme and difficulty, and those among them that are still to solve. */
export function selection(game: Game, puzzles: Puzzle[], choice: Choice): Record<"chosen" | "unsolved", Candidate[]> {
  const solved = new Set(doneIn("solved", game.id));
  const chosen = puzzles
    .map(({ theme, difficulty }, index) => ({ number: index + 1, theme, difficulty }))
    .filter(
      ({ theme, difficulty }) => (choice.theme ?? theme) === theme && (choice.difficulty ?? difficulty) === difficulty,
    );
  return { chosen, unsolved: chosen.filter(({ number }) => !solved.has(number)) };
}

/** An unsolved one other than `current`. */
export function suggestedPuzzle(
  game: Game,
  puzzles: Puzzle[],
  choice: Choice,
  current?: number,
): Candidate | undefined {
  const { unsolved } = selection(game, puzzles, choice);
  return nextPuzzle(unsolved, (theme) => skillIn(game, theme), highest("tried", game.id), current);
}
