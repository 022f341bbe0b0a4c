import { t } from "../../../i18n";
import type { Side } from "../../../wire";
import type { Lesson } from "../../learning";
import { OPENING } from "../study/study";
import { type Task, TaskBoard } from "./TaskBoard";

function position(rows: string, to_move: Side, in_hand: number): Task["start"] {
  return { board: rows.replaceAll("/", ""), to_move, in_hand };
}

const TASKS = {
  place: { start: OPENING, line: ["c1"], alsoRight: "any" },
  step: { start: position("T.G.T/...../...../...../T...T", "tigers", 19), line: ["a1-b2"], alsoRight: "any" },
  jump: { start: position("T...T/.G.../...../...../T...T", "tigers", 19), line: ["a1-c3"] },
  block: { start: position("..T.T/..G../...../...../T...T", "goats", 19), line: ["c3"] },
  edge: { start: OPENING, line: ["c1"], alsoRight: ["a3", "e3", "c5"] },
  fork: { start: position("T...T/.T.../...G./..G../T....", "tigers", 14), line: ["b2-c3", "c5", "c3-e3"] },
  trap: { start: position("TGG.T/GG.../..G../...../T...T", "goats", 15), line: ["a3"] },
  win: { start: position("TG.GT/GGGGG/GGGGG/GGGGG/TGGGT", "goats", 0), line: ["c2-c1"] },
} satisfies Record<string, Task>;

const STEPS = Object.keys(TASKS) as (keyof typeof TASKS)[];

export default {
  Board: TaskBoard,
  steps: () =>
    STEPS.map((step) => ({
      title: t(`bagh-learn-steps-${step}-title`),
      text: t(`bagh-learn-steps-${step}-text`),
      moral: t(`bagh-learn-steps-${step}-moral`),
      task: TASKS[step],
    })),
} satisfies Lesson<Task>;
