import { type Match, matchOf, unreadBefore } from "../../../session/matches";
import { type HeldSeat, heldSeats } from "../../../session/seats";
import type { Offer } from "../../../wire";

export type Standing =
  Offer | "yourTurn" | "betweenRounds" | "shared" | "theirTurn" | "invited" | "seeking" | "finished";

export interface Row {
  held: HeldSeat;
  match: Match;
  standing: Standing;
  /** A person is waiting for this player. */
  awaited: boolean;
  unread: boolean;
}

const YOURS: Standing[] = ["draw", "takeback", "next_round", "rematch", "yourTurn", "betweenRounds"];

export function isYours(standing: Standing): boolean {
  return YOURS.includes(standing);
}

function standingOf({ status, opponent, origin, awaits_you, offered, next_room }: Match): Standing {
  if (status === "waiting") return origin === "strangers" ? "seeking" : "invited";
  if (offered && opponent === "friend" && !next_room) return offered;
  if (status === "over") return "finished";
  if (opponent === "local") return "shared";
  if (!awaits_you) return "theirTurn";
  return status === "round_over" ? "betweenRounds" : "yourTurn";
}

/** A friend may yet move in it, so removing it from the list hides it only until they do. */
export function isLive({ opponent, status }: Match): boolean {
  return opponent === "friend" && status !== "over";
}

/** A bot is always waiting, and doesn't mind, so people come before it. */
function rank({ standing, awaited, unread }: Row): number {
  return [awaited, isYours(standing), unread, standing !== "finished", true].indexOf(true);
}

/** The matches of the seats that are `wanted`: whatever awaits the player first, and then the latest. */
export function rows(wanted: (held: HeldSeat) => boolean): Row[] {
  const all = heldSeats.value.filter(wanted).flatMap((held) => {
    const match = matchOf(held);
    if (!match) return [];
    const standing = standingOf(match);
    const awaited = match.opponent === "friend" && isYours(standing);
    // A rematch takes the chat along.
    const unread =
      !held.muted && !match.next_room && (match.chat.some((seq) => seq > (held.read ?? 0)) || unreadBefore(held) > 0);
    return [{ held, match, standing, awaited, unread }];
  });
  return all.sort((a, b) => rank(a) - rank(b) || b.match.moved_at - a.match.moved_at);
}
