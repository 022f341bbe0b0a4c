import { t } from "../../../i18n";
import type { Ship } from "../../../wire";
import type { Puzzle, Puzzles } from "../../learning";
import file from "../puzzles.json";
import { TaskBoard } from "./TaskBoard";
import type { Sea, Task } from "./task";

/** As `engine/src/sea_battle/puzzle.rs` writes it. */
interface Entry extends Sea {
  theme: "wounded" | "largest" | "crowded" | "empty";
  difficulty: number;
  answer: string;
  fleets: Ship[][];
}

function puzzle({ theme, difficulty, answer, fleets, ...sea }: Entry): Puzzle<Task> {
  const task: Task = { sea, aim: theme === "empty" ? "water" : "ship", right: [answer], fleets };
  const exercise = () => ({
    title: t(`sea-learn-themes-${theme}`),
    text: theme === "empty" ? t("sea-learn-findEmpty") : t("sea-learn-find"),
    moral: t(`sea-learn-proven-${theme}`, { cell: answer }),
    task,
  });
  return { theme, difficulty, exercise };
}

export default {
  Board: TaskBoard,
  all: (file as Entry[]).map(puzzle),
  dailies: 180,
  themes: () => ({
    wounded: t("sea-learn-themes-wounded"),
    largest: t("sea-learn-themes-largest"),
    crowded: t("sea-learn-themes-crowded"),
    empty: t("sea-learn-themes-empty"),
  }),
} satisfies Puzzles<Task>;
