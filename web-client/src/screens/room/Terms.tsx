import type { Play } from "../../games/game";
import { clockText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import type { Seat, State } from "../../wire";
import { parted, presetOf, RuleTerms, Term } from "../setup/RuleTerms";
import { gameOf, tableOf } from "./table";

export function hasSetPosition({ rules }: State): boolean {
  return "start" in rules;
}

/** In a word or two, what sets this match apart from the usual game, if anything does. */
export function variantOf(state: State): string | null {
  const game = gameOf(state);
  if (hasSetPosition(state)) return t("visitor-setPosition");
  if (!game.house || Object.keys(parted(game, state.rules)[1]).length === 0) return null;
  return presetOf(game, state.rules)?.label ?? game.house.name();
}

/** The settings of a room, in the words in which its host chose them, as they stand for `seat`. */
export function Terms({ state, play, seat }: { state: State; play: Play | undefined; seat: Seat | null }) {
  const side = seat !== null && play?.side?.(tableOf(state), seat);
  const clock = state.time_control;
  return (
    <dl class="terms">
      {side && <Term label={t("visitor-side")} value={side.name} />}
      {hasSetPosition(state) && <Term label={t("visitor-start")} value={t("visitor-setPosition")} />}
      <RuleTerms game={gameOf(state)} rules={state.rules} />
      <Term label={t("setup-rounds")} value={numeral(state.rounds)} />
      {clock && <Term label={t("setup-clock")} value={clockText(clock)} />}
    </dl>
  );
}
