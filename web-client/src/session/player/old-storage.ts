/** Turns the seats that an older release kept, in storage, in its cookie or behind a link, into the player. */

import { storageBlocked, stored } from "../../platform/storage";
import type { GameId, KeptSeat, Summary } from "../../wire";
import { isLocal } from "../ids";
import { changeCookie } from "./keys";
import { adopt, notePlace, sendNotes, writeNote } from "./notes";
import { listLocalMatch } from "./places";
import { markDone } from "./progress";

/** Reads a key for the last time. */
function take<T>(key: string): T | null {
  const old = stored<T | null>(key, null);
  const { value } = old;
  // Only after the caller has stored it anew.
  queueMicrotask(() => storageBlocked.value || old.set(null));
  return value;
}

function adoptSeats(seats: KeptSeat[]): void {
  const online = seats.filter(({ room }) => !isLocal(room));
  // A room's plain link opens the seat that was held first.
  const inOrder = [...online.filter(({ second }) => !second), ...online.filter(({ second }) => second)];
  adopt(inOrder.map(({ room, token }) => ({ id: room, token })));
  for (const { room, read, muted } of inOrder) {
    if (read) notePlace(room, "read", read);
    if (muted) writeNote(room, "muted", true, 0);
  }
}

export function adoptOldStorage(): void {
  const seats = take<KeptSeat[]>("seats") ?? [];
  const summaries = take<Record<string, Summary>>("matches") ?? {};
  adoptSeats(seats);
  adopt((take<{ id: string; token: string }[]>("tournaments") ?? []).map(({ id, token }) => ({ id, token })));
  for (const { room, listed } of seats.toReversed()) {
    const summary = summaries[room];
    if (isLocal(room) && listed && summary) listLocalMatch(summary, null);
  }
  take("boards");

  // At rank 0, so that a name given since, on any device, wins.
  const name = take<string>("name");
  if (name) writeNote(null, "name", name, 0);
  const puzzles = take<Record<string, { solved?: number[] }>>("puzzles") ?? {};
  for (const [game, { solved = [], ...choice }] of Object.entries(puzzles)) {
    for (const number of solved) markDone("solved", game as GameId, number);
    stored("puzzle-choices", {}).update((all) => ({ [game]: choice, ...all }));
  }
}

/** The server drops its copy only once the player has the seats. `key` is that of a link, and otherwise the cookie's. */
export async function adoptOldKeyring(seats: KeptSeat[], key?: string): Promise<void> {
  adoptSeats(seats);
  await sendNotes();
  await changeCookie({ key, drop_seats: true });
}
