/** Where each lesson is, and which ones the player has done. */

import type { Game } from "../../games/game";
import type { Lesson } from "../../games/learning";
import { sidesOf } from "../../games/setup/levels";
import { stored } from "../../platform/storage";
import { type LadderSide, recordOf } from "../../session/player/ladder";
import { notesOf, writeNote } from "../../session/player/notes";

/** The steps played so far of each lesson that is not done yet, by the key of its note. */
const played = stored<Record<string, number[]>>("lesson-steps", {});

const keyOf = (game: Game, id: string) => `lesson:${game.id}:${id}`;

export function lessonAddress(game: Game, id: string, step?: number): string {
  return `${game.path}/lesson?id=${id}${step ? `&step=${step}` : ""}`;
}

export function isLessonDone(game: Game, id: string): boolean {
  return keyOf(game, id) in notesOf(null);
}

/** The first that is not done, and with `side` suits it. Whoever has played a bot or done any lesson knows the rules. */
export function nextLesson(game: Game, lessons: Lesson[], side?: LadderSide): Lesson | undefined {
  const hasPlayed = sidesOf(game).some(({ side }) => recordOf(game.id, side));
  const knowsRules = hasPlayed || lessons.some(({ id }) => isLessonDone(game, id));
  const suits = ({ first }: Lesson) => side === undefined || first !== (side === 0 ? "guest" : "host");
  return lessons.slice(knowsRules ? 1 : 0).find((lesson) => suits(lesson) && !isLessonDone(game, lesson.id));
}

/** The numbers, from 1, of the steps that must still be played. */
export function stepsLeft(game: Game, lesson: Lesson): number[] {
  if (isLessonDone(game, lesson.id)) return [];
  const numbers = lesson.steps().map((_, index) => index + 1);
  return numbers.filter((number) => !played.value[keyOf(game, lesson.id)]?.includes(number));
}

/** A step counts with any help, as a lesson is no test. */
export function notePlayed(game: Game, lesson: Lesson, step: number): void {
  const key = keyOf(game, lesson.id);
  const isDone = stepsLeft(game, lesson).every((number) => number === step);
  if (isDone) writeNote(null, key, true, 1);
  played.update(({ [key]: steps = [], ...others }) => (isDone ? others : { ...others, [key]: [...steps, step] }));
}
