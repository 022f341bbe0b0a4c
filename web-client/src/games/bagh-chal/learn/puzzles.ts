import { t } from "../../../i18n";
import type { BaghChalPosition } from "../../../wire";
import type { Puzzle, Puzzles } from "../../learning";
import file from "../puzzles.json";
import { addressOf, studyOf } from "../study/study";
import { type Task, TaskBoard } from "./TaskBoard";

/** An entry of `puzzles.json`, which is made as `docs/lessons.md` says. */
interface Entry extends BaghChalPosition {
  line: string[];
  theme: "trap" | "save" | "capture";
  difficulty: number;
  goal: "win" | "draw";
}

function puzzle({ board, to_move, in_hand, line, theme, difficulty, goal }: Entry): Puzzle<Task> {
  const task: Task = { start: { board, to_move, in_hand }, aim: theme, lines: [line] };
  const exercise = () => ({
    title: t(`bagh-learn-themes-${theme}`),
    text: `${t(`bagh-learn-youPlay-${to_move}`)} ${t(`bagh-learn-find-${theme}`, { moves: Math.ceil(line.length / 2) })}`,
    moral: theme === "trap" ? t("bagh-endings-tigers_trapped") : t(`bagh-learn-reached-${goal}-${to_move}`),
    task,
  });
  return { theme, difficulty, exercise, analysis: addressOf(studyOf(task.start, line)) };
}

export default {
  Board: TaskBoard,
  all: (file as Entry[]).map(puzzle),
  dailies: 536,
  themes: () => ({
    trap: t("bagh-learn-themes-trap"),
    save: t("bagh-learn-themes-save"),
    capture: t("bagh-learn-themes-capture"),
  }),
} satisfies Puzzles<Task>;
