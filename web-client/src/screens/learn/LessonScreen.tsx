import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { route } from "../../platform/router";
import { practises } from "../../session/player/progress";
import { Waiting } from "../../ui/placeholders";
import { usePart } from "../../ui/useLoaded";
import { takeTurn } from "../practice/record";
import CourseScreen from "./CourseScreen";
import { ExerciseScreen } from "./ExerciseScreen";
import { LessonEnd } from "./LessonEnd";
import { noteOffered } from "./LessonOffer";
import { isLessonDone, lessonAddress, notePlayed, stepsLeft } from "./lessons";
import { wayToGroup } from "./setWork";

/** The lesson and its step are in the address, so that a reload and the Back button keep their meaning. */
export default function LessonScreen({ game }: { game: Game }) {
  const { value: course, failure } = usePart(game.course);
  useLayoutEffect(() => {
    noteOffered(game);
    // Opening a lesson is enough, so that Practice doesn't insist on one that was left.
    if (practises.value) takeTurn(game, "lesson");
  }, [game]);
  const { query } = route.value;
  // A pasted link often drags the sentence's punctuation along.
  const id = (query.get("id") ?? "rules").toLowerCase().replace(/[^a-z].*/, "");
  const wasDone = useMemo(() => isLessonDone(game, id), [id]);
  if (!course) return <Waiting failure={failure} />;
  const lesson = course.lessons.find((it) => it.id === id);
  if (!lesson) return <CourseScreen game={game} />;
  const steps = lesson.steps();
  const number = Math.max(1, Number.parseInt(query.get("step") ?? "", 10) || 1);
  const step = steps[number - 1];
  if (!step) return <LessonEnd game={game} lessons={course.lessons} lesson={lesson} />;
  // Whoever comes back to a step that they skipped is not led through the later ones again.
  const following = stepsLeft(game, lesson).find((it) => it > number) ?? steps.length + 1;
  const next = wasDone ? number + 1 : following;
  return (
    <ExerciseScreen
      key={`${id} ${number}`}
      title={game.name()}
      subtitle={t("exercise-lesson-step", { number, steps: steps.length })}
      back={wayToGroup(game.id, id) ?? { href: `${game.path}/course`, label: t("exercise-lesson-leave") }}
      tools={<progress class="learn-progress" max={steps.length} value={number} aria-label={t("learn-lesson")} />}
      exercise={step}
      Board={course.Board}
      next={{ href: lessonAddress(game, lesson.id, next), label: t("exercise-lesson-next") }}
      onFinished={() => notePlayed(game, lesson, number)}
    />
  );
}
