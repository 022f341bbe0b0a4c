import { useEffect } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { route } from "../../platform/router";
import { Waiting } from "../../ui/placeholders";
import { usePart } from "../../ui/useLoaded";
import CourseScreen from "./CourseScreen";
import { ExerciseScreen } from "./ExerciseScreen";
import { LessonEnd } from "./LessonEnd";
import { noteOffered } from "./LessonOffer";
import { lessonAddress, notePlayed } from "./lessons";

/** The lesson and its step are in the address, so that a reload and the Back button keep their meaning. */
export default function LessonScreen({ game }: { game: Game }) {
  const { value: course, failure } = usePart(game.course);
  useEffect(() => noteOffered(game), [game]);
  if (!course) return <Waiting failure={failure} />;
  const { query } = route.value;
  // A pasted link often drags the sentence's punctuation along.
  const id = (query.get("id") ?? "rules").toLowerCase().match(/^[a-z]+/)?.[0];
  const lesson = course.lessons.find((it) => it.id === id);
  if (!lesson) return <CourseScreen game={game} />;
  const steps = lesson.steps();
  const number = Math.max(1, Number.parseInt(query.get("step") ?? "", 10) || 1);
  const step = steps[number - 1];
  if (!step) return <LessonEnd game={game} lessons={course.lessons} lesson={lesson} />;
  return (
    <ExerciseScreen
      key={`${id} ${number}`}
      title={game.name()}
      subtitle={t("exercise-lesson-step", { number, steps: steps.length })}
      back={{ href: `${game.path}/course`, label: t("exercise-lesson-leave") }}
      tools={<progress class="learn-progress" max={steps.length} value={number} aria-label={t("learn-lesson")} />}
      exercise={step}
      Board={course.Board}
      next={{ href: lessonAddress(game, lesson.id, number + 1), label: t("exercise-lesson-next") }}
      onFinished={() => notePlayed(game, lesson, number)}
    />
  );
}
