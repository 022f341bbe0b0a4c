import "./after-bot.css";
import { gameOf } from "../../games";
import type { Game } from "../../games/game";
import { fullLevel } from "../../games/setup/levels";
import { t } from "../../i18n";
import { type LadderStep, recordOf, roundNote } from "../../session/player/ladder";
import { usePart } from "../../ui/useLoaded";
import type { BotRound, State } from "../../wire";
import { lessonAddress, nextLesson } from "../learn/lessons";
import { replayAddress } from "../replay/address";
import { resultOf, sideIn } from "./count";

function stepText(game: Game, { from, to, stage }: LadderStep, result: BotRound["result"], played: number): string {
  const level = fullLevel(game, to);
  if (to > from) return t("ladder-up", { level });
  if (to < from) return t("ladder-down", { level });
  if (stage === "weakened") return t("ladder-weakened");
  if (result === "won" && played >= from) return stage === "helped" ? t("ladder-helped", { level }) : t("ladder-top");
  return played === from ? t("ladder-stays", { level }) : t("ladder-own", { level });
}

const LOSSES_BEFORE_A_LESSON = 2;

function Advice({ game, state }: { game: Game; state: State }) {
  const { value: course, failure } = usePart(game.course);
  if (!course && !failure) return null;
  const side = sideIn(state);
  const isInSlump = (recordOf(game.id, side)?.slump ?? 0) >= LOSSES_BEFORE_A_LESSON;
  const lesson = isInSlump && course && nextLesson(game, course.lessons, side);
  const review = replayAddress(state.room, { round: state.round, review: true });
  return (
    <a data-steady href={lesson ? lessonAddress(game, lesson.id) : review}>
      {lesson ? t("ladder-lesson", { title: lesson.title() }) : t("ladder-seeWhy")}
    </a>
  );
}

/** On the result of a round against a bot: what it changed, and what to do next. */
export default function AfterBot({ state }: { state: State }) {
  const [game, side, result, { step }] = [gameOf(state), sideIn(state), resultOf(state), roundNote(state)];
  if (!step || !result) return null;
  const sideName = game.sides?.()[side];
  return (
    <p class="after-bot">
      {sideName && <b>{sideName} · </b>}
      {stepText(game, step, result, state.strength ?? 1)} {result === "lost" && <Advice game={game} state={state} />}
    </p>
  );
}
