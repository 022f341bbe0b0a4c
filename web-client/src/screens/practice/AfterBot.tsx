import "./after-bot.css";
import type { Game } from "../../games/game";
import { fullLevel } from "../../games/setup/levels";
import { t } from "../../i18n";
import { type LadderStep, roundNote } from "../../session/player/ladder";
import type { BotRound, State } from "../../wire";
import { replayAddress } from "../replay/address";
import { gameOf } from "../room/table";
import { resultOf, sideIn } from "./count";

function stepText(game: Game, { from, to, helped }: LadderStep, result: BotRound["result"], played: number): string {
  const level = fullLevel(game, to);
  if (to > from) return t("ladder-up", { level });
  if (to < from) return t("ladder-down", { level });
  if (result === "won" && played >= from) return helped ? t("ladder-helped", { level }) : t("ladder-top");
  return t("ladder-stays", { level });
}

/** On the result of a round against a bot: what it changed, and what to do next. */
export default function AfterBot({ state }: { state: State }) {
  const [game, side, result, { step }] = [gameOf(state), sideIn(state), resultOf(state), roundNote(state)];
  if (!step || !result) return null;
  const sideName = game.sides?.()[side];
  return (
    <p class="after-bot">
      {sideName && <b>{sideName} · </b>}
      {stepText(game, step, result, state.strength ?? 1)}{" "}
      {result === "lost" && (
        <a data-steady href={replayAddress(state.room, { round: state.round, review: true })}>
          {t("ladder-seeWhy")}
        </a>
      )}
    </p>
  );
}
