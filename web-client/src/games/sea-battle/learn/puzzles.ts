import type { Ship } from "../../../wire";
import type { Puzzle, Puzzles } from "../../learning";
import file from "../puzzles.json";
import { teaching } from "../strings/learn";
import { marked, type Sea, type Task, TaskBoard } from "./TaskBoard";

/** As `engine/src/sea_battle/puzzles` writes it. */
interface Entry extends Sea {
  theme: keyof ReturnType<typeof teaching>["themes"];
  difficulty: number;
  answer: string;
  fleets: Ship[][];
}

function puzzle({ theme, difficulty, answer, fleets, ...sea }: Entry): Puzzle<Task> {
  const task: Task = { sea, right: [answer], solved: (cell) => marked(sea, cell, "x"), fleets };
  const exercise = () => {
    const { themes, find, proven } = teaching();
    return { title: themes[theme], text: find, moral: proven[theme](answer), task };
  };
  return { theme, difficulty, exercise };
}

export default {
  Board: TaskBoard,
  all: (file as Entry[]).map(puzzle),
  themes: () => teaching().themes,
} satisfies Puzzles<Task>;
