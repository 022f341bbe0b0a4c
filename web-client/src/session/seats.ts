import { stored } from "../platform/storage";
import type { KeptSeat } from "../wire";

/** What this browser keeps about a room in which it plays. It has no `seat` until the token has been accepted. */
export type HeldSeat = Omit<KeptSeat, "seat"> & Partial<KeptSeat>;

/** The server takes no more in one request. */
const MOST_KEPT = 300;

/** The one used last comes first. */
export const heldSeats = stored<HeldSeat[]>("seats", []);

export const playerName = stored("name", "");

export function isAccepted(held: HeldSeat): held is KeptSeat {
  return held.seat !== undefined;
}

/** The seat that this browser took first in a room or, with `second`, one that a private link brought later. */
export function heldSeat(room: string, second = false): HeldSeat | undefined {
  return heldSeats.value.find((held) => held.room === room.toLowerCase() && !held.second === !second);
}

/** Whether the two stand for one place at one table. On one device a token holds both seats. */
function isSame(known: HeldSeat, other: HeldSeat): boolean {
  return known.room === other.room && (known.token === other.token || !isAccepted(known) || known.seat === other.seat);
}

/** `seat` as it joins `all`: a room's other seat is kept beside the first, never in its place. */
function beside<Seat extends HeldSeat>(all: HeldSeat[], seat: Seat): Seat {
  return { ...seat, second: all.some(({ room, second }) => room === seat.room && !second) || undefined };
}

export function holdSeat(id: string, seat: Omit<HeldSeat, "room">): void {
  const brought = { ...seat, room: id.toLowerCase() };
  heldSeats.update((all) => {
    const known = all.find((held) => isSame(held, brought));
    const held = known ? { ...known, ...brought } : beside(all, brought);
    return [held, ...all.filter((other) => other !== known)].slice(0, MOST_KEPT);
  });
}

/** Adds those that this browser lacks, and changes none that it has. */
export function adoptSeats(seats: KeptSeat[]): void {
  const firstsFirst = [...seats.filter(({ second }) => !second), ...seats.filter(({ second }) => second)];
  const adopt = (all: HeldSeat[], seat: KeptSeat) => {
    if (all.some((held) => isAccepted(held) && isSame(held, seat))) return all;
    const others = all.filter((held) => !isSame(held, seat));
    return [...others, beside(others, seat)];
  };
  if (seats.length > 0) heldSeats.update((all) => firstsFirst.reduce(adopt, all).slice(0, MOST_KEPT));
}

/** Changes what is kept of a room: for one of its tokens, or else for all. */
export function amendSeat(room: string, change: Partial<HeldSeat>, token?: string): void {
  const meant = (held: HeldSeat) => held.room === room.toLowerCase() && (token ?? held.token) === held.token;
  heldSeats.update((all) => all.map((held) => (meant(held) ? { ...held, ...change } : held)));
}

/** A rematch has the same seats and tokens. */
export function followRematch(room: string, rematch: string): void {
  for (const held of [heldSeat(room), heldSeat(room, true)]) {
    const known = heldSeats.value.some((other) => other.room === rematch && other.token === held?.token);
    if (held && !known) holdSeat(rematch, { token: held.token, seat: held.seat, muted: held.muted, listed: true });
  }
}

/** Opens a room in the seat of this token, which need not be the first that this browser took there. */
export function seatAddress(room: string, token: string | null): string {
  return `r/${room}${heldSeat(room, true)?.token === token ? "?second" : ""}`;
}

/** Unlike `randomUUID`, `getRandomValues` also exists on plain http. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
