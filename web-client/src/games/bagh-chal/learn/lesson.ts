import type { Side } from "../../../wire";
import type { Lesson } from "../../learning";
import { teaching } from "../strings/learn";
import { OPENING } from "../study";
import { type Task, TaskBoard } from "./TaskBoard";

type Step = keyof ReturnType<typeof teaching>["steps"];

function position(rows: string, to_move: Side, in_hand: number): Task["start"] {
  return { board: rows.replaceAll("/", ""), to_move, in_hand };
}

const TASKS: Record<Step, Task> = {
  place: { start: OPENING, line: ["c1"], alsoRight: "any" },
  step: { start: position("T.G.T/...../...../...../T...T", "tigers", 19), line: ["a1-b2"], alsoRight: "any" },
  jump: { start: position("T...T/.G.../...../...../T...T", "tigers", 19), line: ["a1-c3"] },
  block: { start: position("..T.T/..G../...../...../T...T", "goats", 19), line: ["c3"] },
  edge: { start: OPENING, line: ["c1"], alsoRight: ["a3", "e3", "c5"] },
  fork: { start: position("T...T/.T.../...G./..G../T....", "tigers", 14), line: ["b2-c3", "c5", "c3-e3"] },
  trap: { start: position("TGG.T/GG.../..G../...../T...T", "goats", 15), line: ["a3"] },
  win: { start: position("TG.GT/GGGGG/GGGGG/GGGGG/TGGGT", "goats", 0), line: ["c2-c1"] },
};

export default {
  Board: TaskBoard,
  steps: () => Object.entries(TASKS).map(([step, task]) => ({ ...teaching().steps[step as Step], task })),
} satisfies Lesson<Task>;
