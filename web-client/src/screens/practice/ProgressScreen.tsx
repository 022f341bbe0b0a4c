import "../learn/learn.css";
import "./progress.css";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import type { Lesson, Puzzles } from "../../games/learning";
import { fullLevel } from "../../games/setup/levels";
import { t } from "../../i18n";
import { navigate, route } from "../../platform/router";
import { ownStrength } from "../../session/player/ladder";
import { matches } from "../../session/player/places";
import { highest, practises } from "../../session/player/progress";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { Segments } from "../../ui/Segments";
import { usePart } from "../../ui/useLoaded";
import { TURNS } from "./choices";
import { nextStep, progressAddress } from "./next";
import { PlayBot } from "./PlayBot";
import { Accuracy, Bots, Learning } from "./sections";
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

/** Goes through the listed matches, the latest first, for as long as the page is open. Gives whether it is at work. */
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

function Next({ game, lessons, puzzles }: { game: Game; lessons: Lesson[]; puzzles: Puzzles }) {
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
