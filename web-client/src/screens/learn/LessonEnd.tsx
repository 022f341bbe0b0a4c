import type { Game } from "../../games/game";
import type { Lesson } from "../../games/learning";
import { settingsFor } from "../../games/setup/settings";
import { t } from "../../i18n";
import { Page } from "../../ui/Page";
import { Tree } from "../../ui/Tree";
import { progressAddress } from "../practice/next";
import { PlayBot } from "../practice/PlayBot";
import { isLessonDone, lessonAddress, nextLesson, stepsLeft } from "./lessons";
import { wayToGroup } from "./setWork";

const PRIMARY = "button primary large";

/** Offers one way on, and a round against a bot. After the rules, the round comes first. */
export function LessonEnd({ game, lessons, lesson }: { game: Game; lessons: Lesson[]; lesson: Lesson }) {
  const [skipped] = stepsLeft(game, lesson);
  const later = lessons.slice(lessons.indexOf(lesson) + 1).find(({ id }) => !isLessonDone(game, id));
  const next = later ?? nextLesson(game, lessons);
  const toGroup = wayToGroup(game.id, lesson.id);
  const isReadyToPlay = lesson === lessons[0] && !skipped && !toGroup;

  function wayOn(): { href: string; label: string } {
    if (skipped)
      return { href: lessonAddress(game, lesson.id, skipped), label: t("course-resume", { number: skipped }) };
    if (toGroup) return toGroup;
    if (next) return { href: lessonAddress(game, next.id), label: t("course-next", { title: next.title() }) };
    return { href: progressAddress(game), label: t("learn-practice") };
  }

  const { href, label } = wayOn();
  const outcome = skipped ? "skipped" : next ? "done" : "allDone";
  const play = (
    <PlayBot
      game={game}
      side={lesson.first === "guest" ? 1 : 0}
      chosen={settingsFor(game).strength}
      // A clock or house rules from an earlier match would be a surprise here.
      instead={{ rules: game.defaults, rounds: 1, clock: undefined, first: lesson.first ?? "host" }}
      class={isReadyToPlay ? PRIMARY : "button"}
      label={t("course-playBot")}
    />
  );
  return (
    <Page title={lesson.title()} class="notice-page">
      <Tree />
      <h1>{isReadyToPlay ? t("exercise-lesson-finished") : lesson.title()}</h1>
      <p>{isReadyToPlay ? t("course-afterRules") : t(`course-end-${outcome}`)}</p>
      {isReadyToPlay && play}
      <a class={isReadyToPlay ? "button" : PRIMARY} href={href} data-refuge>
        {label}
      </a>
      {!isReadyToPlay && play}
      <a href={`${game.path}/course`}>{t("course-all")}</a>
    </Page>
  );
}
