/**
 * What a player keeps beside their games: a name, what they have read, what they have learnt. A note is shown at
 * once, waits here until the server has it, and then reaches their other devices. Of two, the higher rank wins.
 */

import { failureOf } from "../../net/api";
import { stored } from "../../platform/storage";
import type { Id, Notes } from "../../wire";
import { isLocal } from "../ids";
import { askAsPlayer, keptKey } from "./keys";
import { type KnownPlace, localPlaces, matches, places, serverPlaces } from "./places";

/** A note waits this long before it is sent, so that typing a name makes one request. */
const PAUSE_MS = 400;
const RETRY_MS = 15_000;
/** The most notes or tokens that are sent in one request. */
const BATCH = 50;

type Note = [rank: number, value: unknown];

interface Unsent {
  /** Null for the player's own. */
  place: Id | null;
  key: string;
  note: Note;
}

export const serverNotes = stored<Notes>("notes", {});
const unsent = stored<Unsent[]>("unsent-notes", []);
/** The tokens of private links and of an older release, which the player has yet to take over. */
const unadopted = stored<{ id: Id; token: string }[]>("unadopted", []);

/** The player's own notes, or those about one of their places. */
export function notesOf(place: Id | null): Notes {
  const known = place === null ? serverNotes.value : places.value.find(({ id }) => id === place)?.notes;
  return withNotes(known ?? {}, unsent.value, place);
}

function withNotes(known: Notes, newer: Unsent[], about: Id | null): Notes {
  const winners = newer.filter(({ place, key, note }) => place === about && note[0] >= (known[key]?.[0] ?? 0));
  return { ...known, ...Object.fromEntries(winners.map(({ key, note }) => [key, note])) };
}

function addTo(all: KnownPlace[], newer: Unsent[]): KnownPlace[] {
  return all.map((place) => ({ ...place, notes: withNotes(place.notes, newer, place.id) }));
}

/** Without a `rank`, the latest writer wins. */
export function writeNote(place: Id | null, key: string, value: unknown, rank?: number): void {
  const known = notesOf(place)[key]?.[0] ?? -1;
  const written: Unsent = { place, key, note: [rank ?? Math.max(Date.now(), known + 1), value] };
  if (written.note[0] <= known) return;
  if (place !== null && isLocal(place)) {
    localPlaces.update((all) => addTo(all, [written]));
    return;
  }
  unsent.update((all) => [...all.filter((other) => other.place !== place || other.key !== key), written]);
  sendIn(PAUSE_MS);
}

export function adopt(tokens: { id: Id; token: string }[]): void {
  unadopted.update((all) => [...all, ...tokens]);
  sendIn(0);
}

let timer = 0;
let sending: Promise<unknown> = Promise.resolve();

export function sendIn(ms: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => sendNotes().catch(() => sendIn(RETRY_MS)), ms);
}

/** Resolves once the server has all that was waiting. */
export function sendNotes(): Promise<void> {
  const done = sending.then(send);
  sending = done.catch(() => {});
  return done;
}

function without<T>(sent: T[]): (all: T[]) => T[] {
  const texts = sent.map((item) => JSON.stringify(item));
  return (all) => all.filter((item) => !texts.includes(JSON.stringify(item)));
}

async function post(path: string, body: object): Promise<void> {
  await askAsPlayer(path, body, await keptKey()).catch((error) => {
    // What the server will never take must not hold up the rest.
    if (!["bad_request", "too_large"].includes(failureOf(error).code)) throw error;
    console.warn(error);
  });
}

async function send(): Promise<void> {
  // First, as the server drops a note about a place that is not the player's.
  while (unadopted.value.length > 0) {
    const batch = unadopted.value.slice(0, BATCH);
    await post("adopt", { places: batch });
    unadopted.update(without(batch));
  }
  while (unsent.value.length > 0) {
    const batch = unsent.value.slice(0, BATCH);
    const about = batch.flatMap(({ place }) => (place === null ? [] : [[place, withNotes({}, batch, place)]]));
    await post("notes", { notes: withNotes({}, batch, null), places: Object.fromEntries(about) });
    serverNotes.update((known) => withNotes(known, batch, null));
    serverPlaces.update((all) => addTo(all, batch));
    unsent.update(without(batch));
  }
}

function text(note: Note | undefined): string {
  return typeof note?.[1] === "string" ? note[1] : "";
}

export const playerName = {
  /** As it was typed. */
  get value(): string {
    return text(notesOf(null).name);
  },
  /** For a request. */
  get given(): string | undefined {
    return this.value.trim() || undefined;
  },
  set: (name: string) => writeNote(null, "name", name),
};

export interface PlaceNotes {
  /** The `seq` of the last chat line that was shown. */
  read: number;
  muted: boolean;
  /** Whom an invite is for. */
  label: string;
  /** The moment at which it was removed from the home page. A later one brings it back. */
  hidden: string;
}

export function placeNotes(id: Id): PlaceNotes {
  const { read, muted, label, hidden } = notesOf(id);
  return { read: read?.[0] ?? 0, muted: muted?.[1] === true, label: text(label), hidden: text(hidden) };
}

export function notePlace<Key extends keyof PlaceNotes>(id: Id, key: Key, value: PlaceNotes[Key]): void {
  if (typeof value === "number") writeNote(id, key, null, value);
  else writeNote(id, key, value);
}

/** How many of the other player's lines a rematch took along unread. Reading anything in the rematch reads them all. */
export function unreadBefore(room: Id): number {
  const before = matches.value.find(({ summary }) => summary.next_room === room);
  if (!before || placeNotes(room).read > 0) return 0;
  const { read } = placeNotes(before.id);
  return before.summary.chat.filter((seq) => seq > read).length + unreadBefore(before.id);
}
