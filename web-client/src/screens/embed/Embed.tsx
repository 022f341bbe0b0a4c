/** The boards that other sites may frame. Nothing here acts for a player, or leads to a screen that does. */

import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { type Game, IDLE, type StudyReader } from "../../games/game";
import type { Feedback } from "../../games/learning";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { route } from "../../platform/router";
import { Controls } from "../../ui/ReplayControls";
import { loadPart, useLoaded } from "../../ui/useLoaded";
import { dayIn, puzzleOf } from "../learn/daily";
import { seatColours } from "../room/table";
import { Frame, Notice } from "./Frame";
import { Match, Replay } from "./Match";

/** Found by the build, and not named in `Game`, which every first visit downloads. */
const STUDY_READERS = import.meta.glob<{ default: StudyReader }>("../../games/*/study/embed.ts");

export function Embed() {
  const { segments, query } = route.value;
  const [, first, second = ""] = segments;
  if (first === "r") return query.has("replay") ? <Replay room={second} query={query} /> : <Match room={second} />;
  const game = GAMES.find(({ path }) => path === first);
  if (game && second === "puzzles") return <Puzzle game={game} query={query} />;
  if (game && second === "analysis") return <Study game={game} query={query} />;
  return <Notice text={t("missing-page-title")} />;
}

interface Props {
  game: Game;
  query: URLSearchParams;
}

function Study({ game, query }: Props) {
  const { value, failure } = useLoaded(query, async () => {
    const reader = STUDY_READERS[`../../games/${game.path}/study/embed.ts`];
    const [play, read] = await Promise.all([loadPart(game.play), reader && loadPart(reader)]);
    return { play, study: await read?.(query) };
  });
  const [sought, seek] = useState<number>();
  const move = sought ?? value?.study?.at ?? 0;
  const step = value?.study?.steps[move];
  if (failure) return <Notice text={failure.rule ? t("missing-page-title") : failureText(failure)} />;
  if (!value?.study || !step) return <Notice text={value && t("missing-page-title")} />;
  const { play, study } = value;
  return (
    <Frame
      title={study.title ?? game.name()}
      address={study.addressAt(move)}
      status={step.status}
      style={seatColours(step.table, play)}
      board={<play.Board table={step.table} {...IDLE} />}
    >
      {study.steps.length > 1 && <Controls move={move} moves={study.steps.length - 1} seek={seek} />}
    </Frame>
  );
}

/** With no number it is the daily puzzle. */
function Puzzle({ game, query }: Props) {
  const { value, failure } = useLoaded(query, async () => {
    const { all, dailies, Board } = await loadPart(game.puzzles);
    const number = Number.parseInt(query.get("n") ?? "", 10) || puzzleOf(dayIn(query.get("day") ?? ""), dailies);
    return { number, Board, exercise: all[number - 1]?.exercise() };
  });
  const [{ kind, text, retry }, say] = useState<Feedback>({ kind: "note" });
  const [revealed, setRevealed] = useState(false);
  if (!value?.exercise) return <Notice text={value ? t("missing-page-title") : failure && failureText(failure)} />;
  const { number, Board, exercise } = value;
  return (
    <Frame
      title={`${game.name()} · ${t("exercise-puzzles-numbered", { number })}`}
      address={`${game.path}/puzzles?n=${number}`}
      status={[
        kind === "note" ? "" : t(`exercise-feedback-${kind}`),
        kind === "solved" ? exercise.moral : (text ?? exercise.text),
      ]}
      board={<Board task={exercise.task} revealed={revealed} say={say} />}
    >
      {kind === "solved" ? (
        <a class="button primary" href={`${game.path}/puzzles`} target="_blank" rel="noopener">
          {t("learn-puzzles")}
        </a>
      ) : (
        <button type="button" class="button" onClick={retry ?? (() => setRevealed(true))}>
          {retry ? t("common-retry") : t("exercise-reveal")}
        </button>
      )}
    </Frame>
  );
}
