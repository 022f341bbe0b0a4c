/** The one thing that Practice offers next. */

import type { Game } from "../../games/game";
import type { Lesson, Puzzles } from "../../games/learning";
import type { LadderSide } from "../../session/player/ladder";
import { highest } from "../../session/player/progress";
import { lessonAddress, nextLesson } from "../learn/lessons";
import { suggestedPuzzle } from "../learn/puzzles";
import { dueMistake, nextTurn } from "./choices";
import { mistakes, roundsWith } from "./record";

type Step =
  | { kind: "mistake"; href: string }
  | { kind: "puzzle"; href: string; theme: string }
  | { kind: "lesson"; href: string; lesson: Lesson }
  | { kind: "bot"; side: LadderSide };

export function progressAddress(game: Game): string {
  return `progress?game=${game.path}`;
}

export function mistakeAddress(game: Game, id: number): string {
  return `${game.path}/puzzles?mistake=${id}`;
}

/** `current` is the number of the puzzle on the screen. */
export function nextStep(game: Game, lessons: Lesson[], puzzles: Puzzles, current?: number): Step {
  const mistake = dueMistake(mistakes.all(game), Date.now());
  if (mistake) return { kind: "mistake", href: mistakeAddress(game, mistake.id) };

  const lesson = nextLesson(game, lessons);
  const puzzle = suggestedPuzzle(game, puzzles.all, { theme: null, difficulty: null }, current);
  const left = { lesson, puzzle, bot: true };
  const turn = nextTurn(
    (turn) => highest(`turn-${turn}`, game.id),
    (turn) => left[turn] !== undefined,
  );
  if (turn === "lesson" && lesson) return { kind: turn, href: lessonAddress(game, lesson.id), lesson };
  if (turn === "puzzle" && puzzle) {
    return { kind: turn, href: `${game.path}/puzzles?n=${puzzle.number}&practice`, theme: puzzle.theme };
  }
  return { kind: "bot", side: game.sides && roundsWith(game.id, 1) < roundsWith(game.id, 0) ? 1 : 0 };
}

/** Where an exercise leads in practice. A lesson or a bot is first offered, on the progress page. */
export function onwardFrom(game: Game, lessons: Lesson[], puzzles: Puzzles, current?: number): string {
  const step = nextStep(game, lessons, puzzles, current);
  return step.kind === "mistake" || step.kind === "puzzle" ? step.href : progressAddress(game);
}
