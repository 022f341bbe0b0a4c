/** The one thing that Practice offers next. */

import type { Game } from "../../games/game";
import type { Lesson, Puzzles } from "../../games/learning";
import { sidesOf } from "../../games/setup/levels";
import { type LadderSide, recordOf } from "../../session/player/ladder";
import { highest } from "../../session/player/progress";
import { isLessonDone, lessonAddress } from "../learn/lessons";
import { suggestedPuzzle } from "../learn/progress";
import { dueMistake, nextTurn } from "./choices";
import { mistakes } from "./record";

export type Step =
  | { kind: "mistake"; href: string }
  | { kind: "puzzle"; href: string; theme: string }
  | { kind: "lesson"; href: string; lesson: Lesson }
  | { kind: "bot"; side: LadderSide };

export function progressAddress(game: Game): string {
  return `progress?game=${game.path}`;
}

export function roundsWith(game: Game, side: LadderSide): number {
  const { won = 0, drawn = 0, lost = 0 } = recordOf(game.id, side) ?? {};
  return won + drawn + lost;
}

/** Whoever has played a round or done any lesson knows the rules. With `side`, only lessons that suit it. */
export function lessonToTake(game: Game, lessons: Lesson[], side?: LadderSide): Lesson | undefined {
  const hasPlayed = sidesOf(game).some(({ side }) => roundsWith(game, side) > 0);
  const knowsRules = hasPlayed || lessons.some(({ id }) => isLessonDone(game, id));
  const suits = ({ first }: Lesson) => side === undefined || first !== (side === 0 ? "guest" : "host");
  return lessons.slice(knowsRules ? 1 : 0).find((lesson) => suits(lesson) && !isLessonDone(game, lesson.id));
}

export function mistakeAddress(game: Game, id: number): string {
  return `${game.path}/puzzles?mistake=${id}`;
}

/** `current` is the number of the puzzle on the screen. */
export function nextStep(game: Game, lessons: Lesson[], puzzles: Puzzles, current?: number): Step {
  const mistake = dueMistake(mistakes.all(game), Date.now());
  if (mistake) return { kind: "mistake", href: mistakeAddress(game, mistake.id) };

  const lesson = lessonToTake(game, lessons);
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
  return { kind: "bot", side: game.sides && roundsWith(game, 1) < roundsWith(game, 0) ? 1 : 0 };
}

/** Where an exercise leads in practice. A lesson or a bot is first offered, on the progress page. */
export function onwardFrom(game: Game, lessons: Lesson[], puzzles: Puzzles, current?: number): string {
  const step = nextStep(game, lessons, puzzles, current);
  return step.kind === "mistake" || step.kind === "puzzle" ? step.href : progressAddress(game);
}
