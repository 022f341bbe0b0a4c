import "../learn/learn.css";
import "./progress.css";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import type { Lesson, Puzzles } from "../../games/learning";
import { fullLevel, sidesOf, strengthsOf } from "../../games/setup/levels";
import { numeral, t } from "../../i18n";
import { navigate, route } from "../../platform/router";
import { type LadderSide, ownStrength } from "../../session/player/ladder";
import { matches } from "../../session/player/places";
import { doneIn, highest, practises } from "../../session/player/progress";
import { Chart } from "../../ui/Chart";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Segments } from "../../ui/Segments";
import { usePart } from "../../ui/useLoaded";
import { isLessonDone } from "../learn/lessons";
import { averaged, difficultyFor, TURNS } from "./choices";
import { mistakeAddress, nextStep, progressAddress } from "./next";
import { PlayBot } from "./PlayBot";
import { accuracies, mistakes, roundsWith, scoreOf, skillIn } from "./record";
import { study, unstudied } from "./study";

/** The game in the address, or else the one that the player last practised or played. */
function gameShown(): Game | undefined {
  const lastAt = ({ id }: Game) =>
    Math.max(
      ...TURNS.map((turn) => highest(`turn-${turn}`, id)),
      ...matches.value.map(({ summary }) => (summary.game === id ? summary.moved_at : 0)),
    );
  const asked = GAMES.find(({ path }) => route.value.query.get("game")?.startsWith(path));
  return asked ?? [...GAMES].sort((a, b) => lastAt(b) - lastAt(a))[0];
}

export default function ProgressScreen() {
  const game = gameShown();
  useEffect(() => practises.set(true), []);
  return game ? <Progress key={game.id} game={game} /> : null;
}

/** Has the coach review the player's matches, the latest first, while the page is open. True until it has finished. */
function useStudying(game: Game): boolean {
  const [failed, setFailed] = useState<string[]>([]);
  const [next] = matches.value
    .map(({ summary }) => summary)
    .filter((it) => it.game === game.id && unstudied(it).length > 0 && !failed.includes(it.room))
    .sort((a, b) => b.moved_at - a.moved_at);
  // What fails now, as it does with no network, is left for the next visit.
  useEffect(
    () => void (next && study(next).catch(() => setFailed((all) => [...all, next.room]))),
    [next?.room, next?.seq],
  );
  return next !== undefined;
}

function Progress({ game }: { game: Game }) {
  const course = usePart(game.course);
  const puzzles = usePart(game.puzzles);
  const isStudying = useStudying(game);
  const shared = course.value && puzzles.value && { game, lessons: course.value.lessons, puzzles: puzzles.value };
  const failure = course.failure ?? puzzles.failure;
  if (failure) return <Waiting failure={failure} />;
  return (
    <Page title={t("learn-practice")} class="progress-page">
      <h1>{t("progress-title")}</h1>
      <Segments
        label={t("progress-game")}
        options={GAMES.map((it) => ({ value: progressAddress(it), label: it.name() }))}
        value={progressAddress(game)}
        onChange={(address) => navigate(address, true)}
      />
      {shared && (
        <>
          <Next {...shared} />
          <Bots game={game} />
          <Learning {...shared} />
          <Accuracy game={game} isStudying={isStudying} />
        </>
      )}
    </Page>
  );
}

interface Props {
  game: Game;
  lessons: Lesson[];
  puzzles: Puzzles;
}

function Next({ game, lessons, puzzles }: Props) {
  const step = nextStep(game, lessons, puzzles);
  const look = "button primary large";
  const label = t(`practice-do-${step.kind}`);

  function detail(): string {
    switch (step.kind) {
      case "mistake":
        return t("practice-mistake-heading");
      case "puzzle":
        return puzzles.themes()[step.theme] ?? "";
      case "lesson":
        return step.lesson.title();
      case "bot":
        return [game.sides?.()[step.side], fullLevel(game, ownStrength(game.id, step.side))]
          .filter(Boolean)
          .join(" · ");
    }
  }

  return (
    <section class="practice-next card" aria-labelledby="practice-next">
      <h2 id="practice-next">
        <small>{t("practice-upNext")}</small> {detail()}
      </h2>
      {step.kind === "bot" ? (
        <PlayBot game={game} side={step.side} class={look} label={label} />
      ) : (
        <a class={look} data-steady href={step.href}>
          {label}
        </a>
      )}
    </section>
  );
}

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
          {t("progress-score", scoreOf(game.id, side))}{" "}
          {beaten > 0 && t("progress-beaten", { level: fullLevel(game, beaten) })}
        </p>
      )}
    </div>
  );
}

function Bots({ game }: { game: Game }) {
  return (
    <section class="card" aria-labelledby="progress-bots">
      <h2 id="progress-bots">{t("progress-bots")}</h2>
      {sidesOf(game).map((it) => (
        <Ladder key={it.side} game={game} {...it} />
      ))}
    </section>
  );
}

interface RowProps {
  href: string;
  title: string;
  detail: string;
  done?: number;
  of?: number;
}

function Row({ href, title, detail, done, of }: RowProps) {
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

function Learning({ game, lessons, puzzles }: Props) {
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

function Accuracy({ game, isStudying }: { game: Game; isStudying: boolean }) {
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
