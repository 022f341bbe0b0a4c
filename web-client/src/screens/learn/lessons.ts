/** Where each lesson is, and which ones the player has done. */

import type { Game } from "../../games/game";
import type { Lesson } from "../../games/learning";
import { stored } from "../../platform/storage";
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

/** The first that is not done. Whoever has done any other lesson knows the rules. */
export function nextLesson(game: Game, lessons: Lesson[]): Lesson | undefined {
  const knowsRules = lessons.some(({ id }) => isLessonDone(game, id));
  return lessons.slice(knowsRules ? 1 : 0).find(({ id }) => !isLessonDone(game, id));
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
