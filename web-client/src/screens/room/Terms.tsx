import { gameOf } from "../../games";
import type { Play } from "../../games/game";
import { clockText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import { hasSetPosition } from "../../session/session";
import type { Seat, State } from "../../wire";
import { hasHouseRules, presetOf, RuleTerms, Term } from "../setup/RuleTerms";
import { tableOf } from "./table";

/** In a word or two, what sets this match apart from the usual game, if anything does. */
export function variantOf(state: State): string | null {
  const game = gameOf(state);
  if (hasSetPosition(state)) return t("visitor-setPosition");
  if (!game.house || !hasHouseRules(game, state.rules)) return null;
  return presetOf(game, state.rules)?.label ?? game.house.name();
}

interface Props {
  state: State;
  play: Play | undefined;
  seat: Seat | null;
  /** Leaves out what is as in the usual game, which someone who is invited need not read first. */
  onlyUnusual?: boolean;
}

/** The settings of a room, in the words in which its host chose them, as they stand for `seat`. */
export function Terms({ state, play, seat, onlyUnusual }: Props) {
  const side = seat !== null && play?.side?.(tableOf(state), seat);
  const clock = state.time_control;
  return (
    <dl class="terms">
      {side && <Term label={t("visitor-side")} value={side.name} />}
      {hasSetPosition(state) && <Term label={t("visitor-start")} value={t("visitor-setPosition")} />}
      <RuleTerms game={gameOf(state)} rules={state.rules} onlyUnusual={onlyUnusual} />
      {(state.rounds > 1 || !onlyUnusual) && <Term label={t("setup-rounds")} value={numeral(state.rounds)} />}
      {clock && <Term label={t("setup-clock")} value={clockText(clock)} />}
    </dl>
  );
}
