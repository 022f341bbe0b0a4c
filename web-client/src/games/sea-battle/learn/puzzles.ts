import { t } from "../../../i18n";
import type { Ship } from "../../../wire";
import type { Puzzle, Puzzles } from "../../learning";
import file from "../puzzles.json";
import { marked, type Sea, type Task, TaskBoard } from "./TaskBoard";

/** As `engine/src/sea_battle/puzzles` writes it. */
interface Entry extends Sea {
  theme: "wounded" | "largest" | "crowded";
  difficulty: number;
  answer: string;
  fleets: Ship[][];
}

function puzzle({ theme, difficulty, answer, fleets, ...sea }: Entry): Puzzle<Task> {
  const task: Task = { sea, right: [answer], solved: (cell) => marked(sea, cell, "x"), fleets };
  const exercise = () => {
    return {
      title: t(`sea-learn-themes-${theme}`),
      text: t("sea-learn-find"),
      moral: t(`sea-learn-proven-${theme}`, { cell: answer }),
      task,
    };
  };
  return { theme, difficulty, exercise };
}

export default {
  Board: TaskBoard,
  all: (file as Entry[]).map(puzzle),
  themes: () => ({
    wounded: t("sea-learn-themes-wounded"),
    largest: t("sea-learn-themes-largest"),
    crowded: t("sea-learn-themes-crowded"),
  }),
} satisfies Puzzles<Task>;
