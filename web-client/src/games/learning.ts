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
  Board: ExerciseBoard<Task>;
  steps(): Exercise<Task>[];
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
  /** The name of each theme. */
  themes(): Record<string, string>;
}
