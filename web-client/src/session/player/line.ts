/** The player's socket, by which every page hears of their games, notes and devices. */

import { batch, computed, effect, signal } from "@preact/signals";
import { type Health, Socket } from "../../net/socket";
import { slot, stored } from "../../platform/storage";
import { visible } from "../../platform/visibility";
import type { Device, Id, PlayerMessage, ServerMessage } from "../../wire";
import { classCard, hasKey, isRemoved, leaving, playerKey, players, readCookie } from "./keys";
import { notePlace, notesOf, placeNotes, playerName, sendIn, serverNotes, writeNote } from "./notes";
import { markAllSeen, matches, mayCall, serverPlaces } from "./places";

type Update = Extract<PlayerMessage, { type: "update" }>;

export const lineHealth = signal<Health>("opening");
export const devices = signal<Device[]>([]);
/** When the recovery card was made, if there is one. */
export const cardMadeAt = signal<number | null>(null);
/** The room that this tab has a socket to, and so need not hear of twice. */
export const openRoom = signal<Id | null>(null);
/** A rematch that was agreed in that room. The room's screen tells of it, so no call is needed. */
export const rematchInSight = signal<Id | null>(null);

/** For this long after another tab began to leave, a refused key is that tab's doing, and no removal from elsewhere. */
const LEAVING_MS = 30_000;

/** It is open on every page, so it pings less often than a match does. */
const QUIET_MS = 25_000;

const BROWSERS = {
  Edg: "Edge",
  SamsungBrowser: "Samsung",
  "Firefox|FxiOS": "Firefox",
  "Chrom|CriOS": "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  CrOS: "Chromebook",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

/** As in "Firefox · Android", which reads the same in every language. */
export function deviceLabel(): string {
  const named = (names: object) => Object.entries(names).find(([sign]) => navigator.userAgent.match(sign))?.[1];
  return [named(BROWSERS), named(SYSTEMS)].filter(Boolean).join(" · ");
}

function apply(update: Update): void {
  const heardAt = Date.now();
  const replaced = [...update.gone, ...update.places.map(({ id }) => id)];
  serverNotes.update((known) => (update.whole ? update.notes : { ...known, ...update.notes }));
  serverPlaces.update((all) => [
    ...update.places.map((place) => ({ ...place, heardAt })),
    ...(update.whole ? [] : all.filter(({ id }) => !replaced.includes(id))),
  ]);
  if (update.devices) [devices.value, cardMadeAt.value] = [update.devices, update.card_at ?? null];
  // A pupil whose card has stopped becomes a player like any other, so that the next card here does not erase them.
  const card = classCard.peek();
  if (update.is_pupil === false && card) {
    // The lowest rank, so that a name which they chose wins.
    writeNote(null, "name", card.name, 0);
    players.update((all) => ({ ...all, [slot]: { ...all[slot], card: undefined } }));
  }
  // Whoever was muted stays so in a rematch.
  for (const { id, summary } of matches.value) {
    const next = summary.next_room;
    const isListed = matches.value.some((match) => match.id === next);
    if (next && isListed && placeNotes(id).muted && !notesOf(next).muted) notePlace(next, "muted", true);
  }
}

let isFirst = true;

function connect(key: string): () => void {
  function hear(message: PlayerMessage | ServerMessage): void {
    if (message.type === "error" && isRemoved(message) && Date.now() - (leaving.value ?? 0) > LEAVING_MS) {
      void import("./leave").then(({ dropRemovedPlayer }) => dropRemovedPlayer());
    }
    if (message.type !== "update") return;
    apply(message);
    if (isFirst) markAllSeen();
    isFirst = false;
  }
  const line = new Socket<PlayerMessage | ServerMessage>("player", {
    greet: () => ({ player: key, device: deviceLabel() }),
    message: (message) => batch(() => hear(message)),
    up: () => sendIn(0),
    quietMs: QUIET_MS,
  });
  const stopFollowing = effect(() => {
    lineHealth.value = line.health.value;
    if (line.health.value === "up") line.mention({ type: "focus", room: openRoom.value });
  });
  return () => {
    stopFollowing();
    line.close();
  };
}

const oldStorage = () => import("./old-storage");
const OLD_KEYS = ["seats", "tournaments", "name", "puzzles"];

/** A visitor who only looks has no key, and so no socket. A hidden page keeps its socket only to call the player back. */
const needsLine = computed(
  () => hasKey.value && (visible.value || openRoom.value !== null || serverPlaces.value.some(mayCall)),
);

export function startPlayer(): void {
  effect(() => (needsLine.value ? connect(playerKey.value) : undefined));
  // For "Switch player", which can't read another player's notes.
  computed(() => playerName.given).subscribe((name) => {
    if (name !== players.value[slot]?.name) players.update((all) => ({ ...all, [slot]: { ...all[slot], name } }));
  });
  // What fails now is tried again when the network comes back, or at the next visit.
  const catchUp = () => {
    sendIn(0);
    readCookie()
      .then(async (seats) => seats.length > 0 && (await oldStorage()).adoptOldKeyring(seats))
      .catch(() => {});
  };
  catchUp();
  addEventListener("online", catchUp);
  if (OLD_KEYS.some((key) => stored(key, null).value !== null)) {
    oldStorage().then(({ adoptOldStorage }) => adoptOldStorage(), console.warn);
  }
}
