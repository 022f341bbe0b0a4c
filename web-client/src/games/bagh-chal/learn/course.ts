import { t } from "../../../i18n";
import type { Side } from "../../../wire";
import { type Course, type Exercise, entriesOf, type Lesson, type StepOf } from "../../learning";
import answers from "./answers.json";
import lessons from "./lessons.json";
import { type Task, TaskBoard } from "./TaskBoard";

/** What the page needs of a step of `lessons.json`. A test works out `answers.json` from it: see `docs/lessons.md`. */
interface Step {
  /** Rows, with `/` between them. */
  board: string;
  to_move: string;
  in_hand: number;
  aim: string;
}

type Name = StepOf<typeof lessons>;

const { rules, ...beyondRules } = lessons;

function taskOf(name: Name, { board, to_move, in_hand, aim }: Step): Task {
  return { start: { board: board.replaceAll("/", ""), to_move, in_hand }, aim, ...answers[name] } as Task;
}

const rulesLesson: Lesson<Task> = {
  id: "rules",
  title: () => t("course-rules"),
  part: () => t("course-start"),
  steps: () =>
    entriesOf(rules).map(([name, step]) => ({
      title: t(`bagh-learn-steps-${name}-title`),
      text: t(`bagh-learn-steps-${name}-text`),
      moral: t(`bagh-learn-steps-${name}-moral`),
      task: taskOf(name, step),
    })),
};

function lesson(id: keyof typeof beyondRules): Lesson<Task> {
  const steps = entriesOf<StepOf<typeof beyondRules>, Step>(beyondRules[id]);
  const side = steps[0]?.[1].to_move as Side;
  const title = () => t(`bagh-course-${id}`);
  const exercise = ([name, step]: (typeof steps)[number]): Exercise<Task> => ({
    title: title(),
    text: t(`bagh-course-${name}-text`),
    moral: t(`bagh-course-${name}-moral`),
    task: taskOf(name, step),
  });
  return {
    id,
    title,
    part: () => t(`bagh-course-as-${side}`),
    first: side === "goats" ? "host" : "guest",
    steps: () => steps.map(exercise),
  };
}

export default {
  Board: TaskBoard,
  lessons: [rulesLesson, ...entriesOf<keyof typeof beyondRules, object>(beyondRules).map(([id]) => lesson(id))],
} satisfies Course<Task>;
