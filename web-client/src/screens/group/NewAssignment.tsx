import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import type { Game } from "../../games/game";
import { numeral, t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Form } from "../../ui/Form";
import { Segments } from "../../ui/Segments";
import { usePart } from "../../ui/useLoaded";
import type { NewAssignment as Work } from "../../wire";
import { GameChoice } from "../organiser/forms";
import type { Visit } from "./feed";
import { explain, usualGame } from "./text";

const COUNTS = [3, 5, 10];

type Props = Visit & { onClose(): void };

/** The body of a dialog. */
export default function NewAssignment(props: Props) {
  const [wanted, setWanted] = useState(usualGame(props.view).id);
  const [kind, setKind] = useState<"lesson" | "puzzles">("lesson");
  const game = gameOf({ game: wanted });
  const Choice = kind === "lesson" ? LessonChoice : PuzzleChoice;
  return (
    <div class="stack">
      <GameChoice game={game.id} onChange={setWanted} />
      <Segments
        label={t("class-assign-kind")}
        options={(["lesson", "puzzles"] as const).map((value) => ({ value, label: t(`class-assign-${value}`) }))}
        value={kind}
        onChange={setKind}
      />
      <Choice key={game.id} {...props} game={game} />
    </div>
  );
}

function LessonChoice({ game, ...props }: Props & { game: Game }) {
  const { value: course, failure } = usePart(game.course);
  const [chosen, choose] = useState<string>();
  if (!course) return <p role="alert">{failure ? failureText(failure) : t("common-loading")}</p>;
  const isSet = (id: string) => props.view.assignments.some((it) => it.game === game.id && it.lesson === id);
  const lesson = chosen ?? (course.lessons.find(({ id }) => !isSet(id)) ?? course.lessons[0])?.id;
  return (
    <>
      <label class="labelled">
        {t("learn-lesson")}
        <select class="field" value={lesson} onChange={(event) => choose(event.currentTarget.value)}>
          {course.lessons.map(({ id, title }) => (
            <option key={id} value={id}>
              {title()}
            </option>
          ))}
        </select>
      </label>
      <Assign {...props} work={() => ({ game: game.id, lesson })} />
    </>
  );
}

function PuzzleChoice({ game, ...props }: Props & { game: Game }) {
  const { value: puzzles, failure } = usePart(game.puzzles);
  const [theme, setTheme] = useState("");
  const [difficulty, setDifficulty] = useState(1);
  const [count, setCount] = useState(5);
  if (!puzzles) return <p role="alert">{failure ? failureText(failure) : t("common-loading")}</p>;
  const set = props.view.assignments.flatMap((it) => (it.game === game.id ? it.puzzles : []));
  const fitting = puzzles.all
    .flatMap((it, index) => (it.difficulty === difficulty && (!theme || it.theme === theme) ? index + 1 : []))
    .filter((number) => !set.includes(number));
  // They are drawn at random, so that the class gets other puzzles next week.
  const draw = () =>
    fitting
      .map((number) => ({ number, lot: Math.random() }))
      .sort((one, other) => one.lot - other.lot)
      .slice(0, count)
      .map(({ number }) => number);
  return (
    <>
      <label class="labelled">
        {t("class-assign-theme")}
        <select class="field" value={theme} onChange={(event) => setTheme(event.currentTarget.value)}>
          <option value="">{t("class-assign-anyTheme")}</option>
          {Object.entries(puzzles.themes()).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Segments
        label={t("exercise-puzzles-difficulty")}
        options={t.lines("exercise-puzzles-difficulties").map((label, index) => ({ value: index + 1, label }))}
        value={difficulty}
        onChange={setDifficulty}
      />
      <Segments
        label={t("class-assign-count")}
        options={COUNTS.map((value) => ({ value, label: numeral(value) }))}
        value={count}
        onChange={setCount}
      />
      {fitting.length < count && <p role="status">{t("class-assign-few", { count: fitting.length })}</p>}
      {fitting.length > 0 && <Assign {...props} work={() => ({ game: game.id, puzzles: draw() })} />}
    </>
  );
}

function Assign({ feed, work, onClose }: Props & { work(): Work }) {
  const assign = () => feed.order("assign", work()).then(onClose);
  return (
    <Form action={t("class-assign-action")} onSubmit={assign} explain={explain}>
      <p class="muted">{t("class-assign-hint")}</p>
    </Form>
  );
}
