import type { Game } from "../../games/game";
import type { Lesson } from "../../games/learning";
import { useStart } from "../../games/setup/start";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { progressAddress } from "../practice/next";
import { isLessonDone, lessonAddress, nextLesson, stepsLeft } from "./lessons";
import { wayToGroup } from "./setWork";

/** After the rules the next thing is a round, and after any other lesson the next lesson. */
export function LessonEnd({ game, lessons, lesson }: { game: Game; lessons: Lesson[]; lesson: Lesson }) {
  const { start, starting, slow, failure } = useStart(game);
  const isRules = lesson === lessons[0];
  const [skipped] = stepsLeft(game, lesson);
  const later = lessons.slice(lessons.indexOf(lesson) + 1).find(({ id }) => !isLessonDone(game, id));
  const next = later ?? nextLesson(game, lessons);
  const toGroup = skipped ? undefined : wayToGroup(game.id, lesson.id);
  const look = (isFirst: boolean) => (isFirst && !toGroup ? "button primary large" : "button");

  // A clock or house rules from an earlier match would be a surprise here.
  const settings = { rules: game.defaults, rounds: 1, clock: undefined, first: lesson.first ?? ("host" as const) };
  const play = (
    <button
      type="button"
      class={look(isRules)}
      aria-disabled={starting !== null}
      data-steady="lesson-end"
      onClick={() => start("bot", settings)}
    >
      {slow ? t("common-loading") : t("course-playBot")}
    </button>
  );
  const onward =
    next && next !== lesson ? (
      <a class={look(!isRules && !skipped)} href={lessonAddress(game, next.id)} data-refuge>
        {t("course-next", { title: next.title() })}
      </a>
    ) : (
      <a class={look(!isRules && !skipped)} href={progressAddress(game)} data-refuge>
        {t("learn-practice")}
      </a>
    );
  const outcome = skipped ? "skipped" : next ? "done" : "allDone";
  return (
    <Page title={lesson.title()} class="notice-page">
      <Tree />
      <h1>{isRules ? t("exercise-lesson-finished") : lesson.title()}</h1>
      <p>{isRules && !skipped ? t("course-afterRules") : t(`course-end-${outcome}`)}</p>
      {toGroup && (
        <a class="button primary large" href={toGroup.href} data-refuge>
          {toGroup.label}
        </a>
      )}
      {isRules && play}
      {skipped && (
        <a class={look(!isRules)} href={lessonAddress(game, lesson.id, skipped)}>
          {t("course-resume", { number: skipped })}
        </a>
      )}
      {onward}
      {!isRules && play}
      <p class="problem" role="alert">
        {failure && failureText(failure)}
      </p>
      <a href={`${game.path}/course`}>{t("course-all")}</a>
    </Page>
  );
}
