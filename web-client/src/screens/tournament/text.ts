import { gameOf } from "../../games";
import { numeral, t } from "../../i18n";
import type { TournamentView } from "../../wire";
import { refusalText } from "../organiser/refusals";
import { isSlow } from "../room/time";

export function titleOf(view: TournamentView): string {
  return view.title ?? t("organiser-untitled", { game: gameOf(view).name() });
}

export function hasBegun({ status, round }: TournamentView): boolean {
  return status === "playing" || round > 0;
}

/** Whether every game is open from the start, so that there are no rounds to speak of. */
export function isAllAtOnce(view: TournamentView): boolean {
  return view.format === "round_robin" && isSlow(view);
}

/** By seat: the sides' names where they are not alike, and otherwise who moves first. */
export function sidesIn(view: TournamentView): [string, string] {
  return gameOf(view).sides?.() ?? [t("tournament-games-first"), t("tournament-games-second")];
}

export function nameOf(view: TournamentView, player: number | undefined): string {
  return view.players.find((row) => row.player === player)?.name ?? "";
}

/** "1½". */
export function pointsText(points: number): string {
  const whole = Math.floor(points);
  return whole === points ? numeral(whole) : `${whole > 0 ? numeral(whole) : ""}½`;
}

export function explain(error: unknown): string {
  return refusalText(error, (cause) => t.optional(`tournament-refusals-${cause}`));
}
