import { t } from "../../../i18n";
import type { Ship } from "../../../wire";
import { type Course, type Exercise, entriesOf, type Lesson, type StepOf } from "../../learning";
import answers from "./answers.json";
import lessons from "./lessons.json";
import { TaskBoard } from "./TaskBoard";
import type { Sea, Task } from "./task";

/** What the page needs of a step of `lessons.json`. A test works out `answers.json` from it: see `docs/lessons.md`. */
interface Step {
  /** Rows, with `/` between them. */
  sea: string;
  ships?: object[];
  afloat: number[];
  aim: string;
}

const { rules, ...beyondRules } = lessons;

const across = (bow: string, size: number): Ship => ({ bow, size, dir: "across" });

function seaOf({ sea, ships = [], afloat }: Omit<Step, "aim">): Sea {
  return { cells: sea.replaceAll("/", ""), ships: ships as Ship[], afloat };
}

function taskOf(name: StepOf<typeof lessons>, step: Step): Task {
  return { sea: seaOf(step), aim: step.aim, ...answers[name] } as Task;
}

/** The rules begin in the player's own sea, and show one ship going down. */
function rulesTasks(): Record<"fleet" | keyof typeof rules, Task> {
  const wellPlaced = [across("A1", 3), { bow: "F1", size: 2, dir: "down" }, across("B4", 2)];
  const withSmallest = (bow: string) => seaOf({ ...rules.fire, ships: [...wellPlaced, across(bow, 1)] });
  const sunk = { sea: "....../.-----/.o###-/.-----/....../......", ships: [across("C3", 3)], afloat: [2, 2, 1] };
  const tasks = Object.fromEntries(entriesOf(rules).map(([name, step]) => [name, taskOf(name, step)]));
  return {
    fleet: { sea: withSmallest("D5"), aim: "touching", right: ["D5", "B4", "C4"], solved: withSmallest("E6") },
    ...(tasks as Record<keyof typeof rules, Task>),
    sink: { ...taskOf("sink", rules.sink), solved: seaOf(sunk) },
  };
}

const rulesLesson: Lesson<Task> = {
  id: "rules",
  title: () => t("course-rules"),
  part: () => t("course-start"),
  steps: () =>
    entriesOf(rulesTasks()).map(([name, task]) => ({
      title: t(`sea-learn-steps-${name}-title`),
      text: t(`sea-learn-steps-${name}-text`),
      moral: t(`sea-learn-steps-${name}-moral`),
      task,
    })),
};

function lesson(id: keyof typeof beyondRules): Lesson<Task> {
  const steps = entriesOf<StepOf<typeof beyondRules>, Step>(beyondRules[id]);
  const title = () => t(`sea-course-${id}`);
  const exercise = ([name, step]: (typeof steps)[number]): Exercise<Task> => ({
    title: title(),
    text: t(`sea-course-${name}-text`),
    moral: t(`sea-course-${name}-moral`),
    task: taskOf(name, step),
  });
  return { id, title, part: () => t("sea-course-part"), steps: () => steps.map(exercise) };
}

export default {
  Board: TaskBoard,
  lessons: [rulesLesson, ...entriesOf<keyof typeof beyondRules, object>(beyondRules).map(([id]) => lesson(id))],
} satisfies Course<Task>;
