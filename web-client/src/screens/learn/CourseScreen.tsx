import "./course.css";
import type { Game } from "../../games/game";
import type { Lesson } from "../../games/learning";
import { numeral, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { usePart } from "../../ui/useLoaded";
import { progressAddress } from "../practice/next";
import { isLessonDone, lessonAddress, nextLesson, stepsLeft } from "./lessons";

/** Every lesson of a game. None is locked. */
export default function CourseScreen({ game }: { game: Game }) {
  const { value: course, failure } = usePart(game.course);
  if (!course) return <Waiting failure={failure} />;
  const { lessons } = course;
  const next = nextLesson(game, lessons);
  const done = lessons.filter(({ id }) => isLessonDone(game, id));
  const parts = [...new Set(lessons.map((lesson) => lesson.part()))];
  const title = `${t("learn-lessons")} · ${game.name()}`;
  const resume = (lesson: Lesson) => lessonAddress(game, lesson.id, stepsLeft(game, lesson)[0]);

  const row = (lesson: Lesson) => (
    <li key={lesson.id}>
      <a href={resume(lesson)} aria-current={lesson === next ? "step" : undefined}>
        {done.includes(lesson) ? (
          <span class="course-mark course-done" role="img" aria-label={t("course-done")}>
            <Icon name="check" />
          </span>
        ) : (
          <span class="course-mark" aria-hidden="true">
            {numeral(lessons.indexOf(lesson) + 1)}
          </span>
        )}
        {lesson.title()}
        <Icon name="forward" />
      </a>
    </li>
  );
  return (
    <Page title={title} class="course">
      <h1>{title}</h1>
      <p class="muted">{t("course-count", { done: done.length, all: lessons.length })}</p>
      <a class="button primary large" href={next ? resume(next) : progressAddress(game)}>
        {next ? t("course-next", { title: next.title() }) : t("learn-practice")}
      </a>
      {parts.map((part) => (
        <section key={part}>
          <h2>{part}</h2>
          <ul class="card">{lessons.filter((lesson) => lesson.part() === part).map(row)}</ul>
        </section>
      ))}
      <a class="button" href={game.path}>
        {t("common-newGame")}
      </a>
    </Page>
  );
}
