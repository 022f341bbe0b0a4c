import { GAMES, gameOf } from "../../games";
import type { Game } from "../../games/game";
import { clockText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import { markSeen } from "../../session/player/places";
import type { ChallengeView, GroupView, Id } from "../../wire";
import { refusalText } from "../organiser/refusals";

export function nameOf({ members }: GroupView, member: number): string {
  return members.find((row) => row.member === member)?.name ?? t("group-former");
}

/** The game that a form offers first: the one that the group played last, or else was last set work in. */
export function usualGame({ recent, playing, assignments }: GroupView): Game {
  const latest = recent[0] ?? playing[0] ?? assignments[assignments.length - 1];
  return latest ? gameOf(latest) : (GAMES[0] as Game);
}

/** "Bagh-Chal · Live, 15+10". */
export function termsOf({ game, time_control: clock }: ChallengeView): string {
  if (!clock) return `${gameOf({ game }).name()} · ${t("group-noClock")}`;
  const live = numeral(`${Math.round(clock.seconds / 6) / 10}+${clock.increment}`);
  return `${gameOf({ game }).name()} · ${clock.per_move ? clockText(clock) : t("group-live", { clock: live })}`;
}

export function explain(error: unknown): string {
  return refusalText(error, (cause) => t.optional(`group-refusals-${cause}`));
}

export function unansweredText(declined: boolean, name: string | null): string {
  if (!declined) return t("group-unanswered-lapsed");
  return name === null ? t("group-unanswered-declinedUnnamed") : t("group-unanswered-declined", { name });
}

/** Marks a challenge as seen once its maker has read that it was declined or has lapsed. */
export const UNANSWERED = "unanswered";

export function acknowledge(room: Id): void {
  markSeen([[room, UNANSWERED]]);
}

/** Whom each challenge was for, by its room. Once it is gone, the player's socket gives only a member's number. */
export const awaitedNames = new Map<Id, string>();
