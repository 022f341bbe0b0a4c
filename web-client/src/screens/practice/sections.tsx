/** The parts of the progress page. */

import type { Game } from "../../games/game";
import type { Lesson, Puzzles } from "../../games/learning";
import { fullLevel, sidesOf, strengthsOf } from "../../games/setup/levels";
import { numeral, t } from "../../i18n";
import { type LadderSide, ownStrength } from "../../session/player/ladder";
import { doneIn, highest } from "../../session/player/progress";
import { Chart } from "../../ui/Chart";
import { Icon } from "../../ui/Icon";
import { isLessonDone } from "../learn/lessons";
import { averaged, difficultyFor } from "./choices";
import { mistakeAddress } from "./next";
import { PlayBot } from "./PlayBot";
import { accuracies, mistakes, roundsWith, scoreOf, skillIn } from "./record";

function Ladder({ game, side, name }: { game: Game; side: LadderSide; name: string | null }) {
  const [own, beaten] = [ownStrength(game.id, side), highest(`beaten-${side}`, game.id)];
  return (
    <div class="ladder">
      <h3>{[name, fullLevel(game, own)].filter(Boolean).join(" · ")}</h3>
      <PlayBot game={game} side={side} class="text-link" />
      <p class="ladder-steps" aria-hidden="true">
        {strengthsOf(game).map((step) => (
          <span
            key={step}
            data-beaten={step <= beaten}
            data-own={step === own}
            style={{ "--rise": step / game.ladder.expert }}
          >
            {numeral(step)}
          </span>
        ))}
      </p>
      {roundsWith(game.id, side) > 0 && (
        <p class="muted">
          {t("progress-score", scoreOf(game.id, side))} {beaten > 0 && t("progress-beaten", { level: fullLevel(game, beaten) })}
        </p>
      )}
    </div>
  );
}

export function Bots({ game }: { game: Game }) {
  return (
    <section class="card" aria-labelledby="progress-bots">
      <h2 id="progress-bots">{t("progress-bots")}</h2>
      {sidesOf(game).map((it) => (
        <Ladder key={it.side} game={game} {...it} />
      ))}
    </section>
  );
}

function Row({
  href,
  title,
  detail,
  done,
  of,
}: {
  href: string;
  title: string;
  detail: string;
  done?: number;
  of?: number;
}) {
  return (
    <a class="progress-row" href={href}>
      <span>
        <b>{title}</b> <span class="muted">{detail}</span>
      </span>
      <Icon name="forward" />
      {of && <progress class="learn-progress" max={of} value={done} aria-hidden="true" />}
    </a>
  );
}

export function Learning({ game, lessons, puzzles }: { game: Game; lessons: Lesson[]; puzzles: Puzzles }) {
  const taken = { done: lessons.filter(({ id }) => isLessonDone(game, id)).length, of: lessons.length };
  const solved = { done: doneIn("solved", game.id).length, of: puzzles.all.length };
  const own = mistakes.all(game).sort((a, b) => a.due - b.due);
  const difficulties = t.lines("exercise-puzzles-difficulties");
  return (
    <section class="card" aria-labelledby="progress-learning">
      <h2 id="progress-learning">{t("progress-learning")}</h2>
      <Row href={`${game.path}/course`} title={t("learn-lessons")} detail={t("progress-count", taken)} {...taken} />
      <Row href={`${game.path}/puzzles`} title={t("learn-puzzles")} detail={t("progress-count", solved)} {...solved} />
      {highest("tried", game.id) > 0 && (
        <dl class="progress-themes">
          {Object.entries(puzzles.themes()).map(([theme, name]) => (
            <div key={theme}>
              <dt>{name}</dt>
              <dd>{difficulties[difficultyFor(skillIn(game, theme)) - 1]}</dd>
            </div>
          ))}
        </dl>
      )}
      {own[0] && (
        <Row
          href={mistakeAddress(game, own[0].id)}
          title={t("progress-mistakes")}
          detail={t("progress-toSolve", { count: own.length })}
        />
      )}
    </section>
  );
}

export function Accuracy({ game, isStudying }: { game: Game; isStudying: boolean }) {
  const rounds = accuracies.all(game).map(({ at, percent }) => ({ at, value: percent }));
  const percent = (value: number) => t("progress-percent", { percent: Math.round(value) });
  const points = averaged(rounds);
  const latest = rounds[rounds.length - 1];
  return (
    <section class="card" aria-labelledby="progress-accuracy">
      <h2 id="progress-accuracy">{t("progress-accuracy")}</h2>
      <Chart
        label={t("progress-accuracy")}
        series={[{ name: game.name(), points }]}
        format={percent}
        range={[50, 100]}
      />
      <p class="muted">
        {latest && `${t("progress-latest", { percent: percent(latest.value) })} `}
        {t(`progress-means-${game.id}`)} {points.length < rounds.length && t("progress-averaged")}
      </p>
      <p class="muted" aria-live="polite">
        {isStudying ? t("progress-studying") : !latest && t("progress-noRounds")}
      </p>
    </section>
  );
}
