import type { ComponentType } from "preact";

/** One thing to do on a board: a step of a lesson, or a puzzle. Only the game's own board reads the `task`. */
export interface Exercise<Task = unknown> {
  title: string;
  text: string;
  /** Said once it is solved. */
  moral: string;
  task: Task;
}

/** `right` is a good move with more to come, and a `note` judges nothing. */
export interface Feedback {
  kind: "note" | "wrong" | "right" | "solved";
  text?: string;
  /** Says more about the wrong guess that was already counted. */
  sameGuess?: boolean;
  /** Takes back a wrong move, whose refutation stays on the board until then. */
  retry?(): void;
}

export interface ExerciseProps<Task = unknown> {
  /** It stays the same for as long as the board is mounted. */
  task: Task;
  /** Whether to mark the answer. */
  revealed: boolean;
  say(feedback: Feedback): void;
}

/** Drawn in the same container as `Play.Board`. */
export type ExerciseBoard<Task = unknown> = ComponentType<ExerciseProps<Task>>;

export interface Lesson<Task = unknown> {
  /** Links, progress and groups know a lesson by this. */
  id: string;
  title(): string;
  /** The heading that it stands under in the course's list. */
  part(): string;
  /** Who moves first in a round that tries it out against a bot, if that matters. */
  first?: "host" | "guest";
  steps(): Exercise<Task>[];
}

export interface Course<Task = unknown> {
  Board: ExerciseBoard<Task>;
  /** In the order in which they are best taken. The first teaches the rules. */
  lessons: Lesson<Task>[];
}

/** The names of all the steps in a game's `lessons.json`. */
export type StepOf<Lessons> = { [Id in keyof Lessons]: keyof Lessons[Id] }[keyof Lessons];

/** `Object.entries`, for an object that has no more keys than its type says. */
export function entriesOf<Key extends string, Value>(object: Partial<Record<Key, Value>>): [Key, Value][] {
  return Object.entries(object) as [Key, Value][];
}

export interface Puzzle<Task = unknown> {
  theme: string;
  /** 1, 2 or 3. */
  difficulty: number;
  exercise(): Exercise<Task>;
  /** The address of the analysis board with this puzzle on it, in a game that has one. */
  analysis?: string;
}

export interface Puzzles<Task = unknown> {
  Board: ExerciseBoard<Task>;
  /** Links and progress know a puzzle by its place here, counted from 1. */
  all: Puzzle<Task>[];
  /** How many of the first puzzles take turns as the daily one. A change would alter what a day's link shows. */
  dailies: number;
  /** The name of each theme. */
  themes(): Record<string, string>;
}
