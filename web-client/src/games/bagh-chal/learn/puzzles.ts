import type { BaghChalPosition } from "../../../wire";
import type { Puzzle, Puzzles } from "../../learning";
import file from "../puzzles.json";
import { teaching } from "../strings/learn";
import { words } from "../strings/play";
import { addressOf, studyOf } from "../study";
import { type Task, TaskBoard } from "./TaskBoard";

/** As the engine's miner writes it. */
interface Entry extends BaghChalPosition {
  line: string[];
  theme: keyof ReturnType<typeof teaching>["themes"];
  difficulty: number;
  goal: "win" | "draw";
}

function puzzle({ board, to_move, in_hand, line, theme, difficulty, goal }: Entry): Puzzle<Task> {
  const task = { start: { board, to_move, in_hand }, line, othersLoseGoat: theme === "save" };
  const exercise = () => {
    const { themes, youPlay, find, reached } = teaching();
    return {
      title: themes[theme],
      text: `${youPlay[to_move]} ${find[theme](Math.ceil(line.length / 2))}`,
      moral: theme === "trap" ? words().endings.tigers_trapped : reached[goal][to_move],
      task,
    };
  };
  return { theme, difficulty, exercise, analysis: addressOf(studyOf(task.start, line)) };
}

export default {
  Board: TaskBoard,
  all: (file as Entry[]).map(puzzle),
  themes: () => teaching().themes,
} satisfies Puzzles<Task>;
