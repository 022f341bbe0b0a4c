import { t } from "../../../i18n";
import type { Ship } from "../../../wire";
import { spotOf } from "../../board/coordinates";
import type { Lesson } from "../../learning";
import { coordinatesOf } from "../chart";
import { marked, type Sea, type Task, TaskBoard } from "./TaskBoard";

const across = (bow: string, size: number): Ship => ({ bow, size, dir: "across" });
const down = (bow: string, size: number): Ship => ({ bow, size, dir: "down" });

function sea(rows: string, ships: Ship[] = [], afloat = [3, 2, 2, 1]): Sea {
  return { cells: rows.replaceAll("/", ""), ships, afloat };
}

/** A step that leaves one more mark on the sea. */
function shot(before: Sea, right: string[], mark: string): Task {
  return { sea: before, right, solved: (cell) => marked(before, cell, mark) };
}

const EMPTY = sea("....../....../....../....../....../......");
const ONE_HIT = sea("....../....../..x.../....../....../......");
const CHECKERED = sea("o.o.o./.o.o.o/o.o.../....../....../......");
const WELL_PLACED = [across("A1", 3), down("F1", 2), across("B4", 2)];

const openCells = (of: Sea) => coordinatesOf(of).having(of.cells, ".");
const isDark = (cell: string) => (spotOf(cell).x + spotOf(cell).y) % 2 === 0;

const TASKS = {
  fleet: {
    sea: { ...EMPTY, ships: [...WELL_PLACED, across("D5", 1)] },
    own: true,
    right: ["D5", "B4", "C4"],
    solved: () => ({ ...EMPTY, ships: [...WELL_PLACED, across("E6", 1)] }),
  },
  fire: shot(EMPTY, openCells(EMPTY), "o"),
  hit: shot(ONE_HIT, ["D3", "B3", "C2", "C4"], "x"),
  sink: {
    sea: sea("....../....../.oxx../....../....../......"),
    right: ["E3"],
    solved: () => sea("....../.-----/.o###-/.-----/....../......", [across("C3", 3)], [2, 2, 1]),
  },
  corners: {
    sea: ONE_HIT,
    right: ["B2", "D2", "B4", "D4"],
    solved: () => sea("....../.-.-../..x.../.-.-../....../......"),
  },
  hunt: shot(CHECKERED, openCells(CHECKERED).filter(isDark), "o"),
  room: {
    ...shot(sea("..o.o./o..o.o/o....o/..o..o/.o..o./o..o..", [], [4]), ["B3"], "x"),
    fleets: [[across("B3", 4)], [down("B1", 4)]],
  },
} satisfies Record<string, Task>;

const STEPS = Object.keys(TASKS) as (keyof typeof TASKS)[];

export default {
  Board: TaskBoard,
  steps: () =>
    STEPS.map((step) => ({
      title: t(`sea-learn-steps-${step}-title`),
      text: t(`sea-learn-steps-${step}-text`),
      moral: t(`sea-learn-steps-${step}-moral`),
      task: TASKS[step],
    })),
} satisfies Lesson<Task>;
