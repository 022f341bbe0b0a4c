import { useEffect } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { route } from "../../platform/router";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Tree } from "../../ui/Tree";
import { usePart } from "../../ui/useLoaded";
import { ExerciseScreen } from "./ExerciseScreen";
import { noteOffered } from "./LessonOffer";

function Graduation({ game }: { game: Game }) {
  return (
    <Page title={t("learn-lesson")} class="notice-page">
      <Tree />
      <h1>{t("exercise-lesson-finished")}</h1>
      <p>{t("exercise-lesson-whatNext")}</p>
      <a class="button primary large" href={game.path} data-refuge>
        {t("common-newGame")}
      </a>
      <a class="button" href={`${game.path}/puzzles`}>
        {t("learn-puzzles")}
      </a>
      <a href={`${game.path}/rules`}>{t("rules-link")}</a>
    </Page>
  );
}

/** The step is in the address, so that a reload and the Back button keep their meaning. */
export default function LessonScreen({ game }: { game: Game }) {
  const { value: lesson, failure } = usePart(game.lesson);
  useEffect(() => noteOffered(game), [game]);
  if (!lesson) return <Waiting failure={failure} />;
  const steps = lesson.steps();
  const number = Math.max(1, Number.parseInt(route.value.query.get("step") ?? "", 10) || 1);
  const step = steps[number - 1];
  if (!step) return <Graduation game={game} />;
  return (
    <ExerciseScreen
      key={number}
      title={game.name()}
      subtitle={t("exercise-lesson-step", { number, steps: steps.length })}
      back={{ href: game.path, label: t("exercise-lesson-leave") }}
      tools={<progress class="learn-progress" max={steps.length} value={number} aria-label={t("learn-lesson")} />}
      exercise={step}
      Board={lesson.Board}
      next={{ href: `${game.path}/lesson?step=${number + 1}`, label: t("exercise-lesson-next") }}
    />
  );
}
