import { stored } from "../platform/storage";
import type { ChatLine, State, Summary } from "../wire";
import { type HeldSeat, heldSeats } from "./seats";

/** `told` marks the server's own word. The rest was noted at the table, where the time of a move is a guess. */
export type Match = Summary & { told?: true };

/** The last that was heard of each seat's match, so that the list is there at once, and with no network. */
const known = stored<Record<string, Match>>("matches", {});

function keyOf({ room, second }: HeldSeat): string {
  return second ? `${room}+` : room;
}

export function matchOf(held: HeldSeat): Match | undefined {
  return known.value[keyOf(held)];
}

/** How many of the other player's lines a rematch took along unread. Reading anything in the rematch reads them all. */
export function unreadBefore(held: HeldSeat): number {
  if (held.read !== undefined) return 0;
  const before = heldSeats.value.find((other) => other.token === held.token && matchOf(other)?.next_room === held.room);
  if (!before) return 0;
  return (matchOf(before)?.chat ?? []).filter((seq) => seq > (before.read ?? 0)).length + unreadBefore(before);
}

export function noteMatches(news: [HeldSeat, Match][]): void {
  if (news.length === 0) return;
  const held = new Set(heldSeats.value.map(keyOf));
  known.update((all) => {
    const entries = [...Object.entries(all), ...news.map(([seat, match]) => [keyOf(seat), match] as const)];
    return Object.fromEntries(entries.filter(([key]) => held.has(key)));
  });
}

/** A match on this device is in no server's list, and any other should be right before the server has been asked. */
export function noteState(held: HeldSeat, state: State, chat?: readonly ChatLine[]): void {
  const { room, seq, game, opponent, origin, level, strength, status, you, seats, offers } = state;
  const { rounds, round, score, winner, next_room } = state;
  const before = matchOf(held);
  if (you === null || before?.seq === seq) return;
  const match: Match = {
    ...{ room, seq, game, opponent, origin, level, strength, status, you, rounds, round, score, winner, next_room },
    names: [seats[0].name, seats[1].name],
    called_off: Boolean(state.called_off),
    awaits_you: status === "round_over" ? !offers[you] : state.awaiting.includes(you),
    offered: offers[you === 0 ? 1 : 0],
    chat: chat?.filter(({ seat, earlier }) => seat !== you && !earlier).map(({ seq }) => seq) ?? before?.chat ?? [],
    moved_at: Date.now(),
  };
  noteMatches([[held, match]]);
}
