/** The players on this device. Each has a key, which stands for them wherever the server takes a token. */

import { computed } from "@preact/signals";
import { failureOf, request } from "../../net/api";
import { newSlot, slot, stored } from "../../platform/storage";
import type { KeptSeat, Keyring, PlayerProfile, SignedIn } from "../../wire";

export interface DevicePlayer {
  /** Absent until they first need the server. */
  key?: string;
  name?: string;
  /** Set for a pupil who is signed in with a class card. Only the current player can be one. */
  card?: SignedIn;
}

/** By their slot in storage. */
export const players = stored<Record<string, DevicePlayer>>("players", {});

/** When a tab began Done or Forget. The other tabs then see their key refused, and must leave the erasing to that tab. */
export const leaving = stored<number | null>("leaving", null);

/** Unlike `randomUUID`, `getRandomValues` also exists on plain http. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A visitor's key. It is stored only once they play, and until then the cookie or another tab may replace it. */
const provisional = newToken();

export const hasKey = computed(() => players.value[slot]?.key !== undefined);
export const playerKey = computed(() => players.value[slot]?.key ?? provisional);
export const classCard = computed(() => players.value[slot]?.card);

/**
 * For the cookie. The current player's comes first, where the service worker looks for it. A pupil's is left out, as
 * the cookie must not sign them in again.
 */
export function deviceKeys(): string[] {
  const { [slot]: current, ...others } = players.value;
  return [current, ...Object.values(others)].flatMap((player) => (player?.key && !player.card ? player.key : []));
}

/** The server refuses a key for good once its device has been removed, or its player erased. */
export function isRemoved({ rule }: { rule?: string }): boolean {
  return rule === "device_removed";
}

/** A request under `/api/player`. */
export function askAsPlayer<T>(path: string, body?: object, key = playerKey.peek()): Promise<T> {
  return request(path ? `player/${path}` : "player", body, key);
}

/** The cookie is a copy of the keys that no script can read, and that outlasts a browser's erasing of its storage. */
export function changeCookie(change: { add?: string[]; remove?: string[]; key?: string; drop_seats?: true }) {
  return request<Keyring>("keyring", change);
}

/** Gives the player's slot. */
export function addPlayer(player: DevicePlayer, wanted = newSlot()): string {
  players.update((all) =>
    Object.values(all).some(({ key }) => key === player.key)
      ? all
      : { ...all, [all[wanted]?.key ? newSlot() : wanted]: player },
  );
  return wanted;
}

async function restore(keys: string[]): Promise<void> {
  const found: DevicePlayer[] = [];
  for (const key of keys) {
    try {
      const name = (await askAsPlayer<PlayerProfile>("", undefined, key)).notes.name?.[1];
      found.push({ key, name: typeof name === "string" ? name : undefined });
    } catch (error) {
      if (isRemoved(failureOf(error))) await changeCookie({ remove: [key] });
      else found.push({ key });
    }
  }
  // Nothing tells which of several is holding the device, so they choose.
  const isOnlyOne = found.length === 1 && slot === "" && deviceKeys().length === 0;
  for (const player of found) addPlayer(player, isOnlyOne ? slot : undefined);
}

declare global {
  /** What the cookie holds, if `start/first.js` has asked for a browser that has no player. Null if that failed. */
  var earlyKeyring: Promise<Keyring | null> | undefined;
}

const EARLY_KEYRING_MS = 3_000;

async function renewCookie(): Promise<Keyring> {
  const early = window.earlyKeyring;
  window.earlyKeyring = undefined;
  // A request that hangs must not hold up Join.
  const late = new Promise<null>((resolve) => setTimeout(resolve, EARLY_KEYRING_MS, null));
  return (await Promise.race([early, late])) ?? changeCookie({ add: deviceKeys() });
}

let cookieRead: Promise<unknown> = Promise.resolve();

/** Renews the cookie, and takes back the players that storage has lost. Gives the seats of an older release's cookie. */
export function readCookie(): Promise<KeptSeat[]> {
  const reading = renewCookie().then(async ({ keys, seats }) => {
    await restore(keys.filter((key) => !deviceKeys().includes(key)));
    return seats;
  });
  cookieRead = reading.catch(() => {});
  return reading;
}

/** The player's key. With none in storage, this first waits to see whether the cookie has one. */
export async function settledKey(): Promise<string> {
  if (!hasKey.peek()) await cookieRead;
  return playerKey.peek();
}

/** The key for something that must last. It is stored before it is sent, so a lost reply leads to the same seat. */
export async function keptKey(): Promise<string> {
  await settledKey();
  if (hasKey.peek()) return playerKey.peek();
  players.update((all) => ({ ...all, [slot]: { key: provisional, ...all[slot] } }));
  // If this fails, the next visit does it.
  changeCookie({ add: [playerKey.peek()] }).catch(() => {});
  return playerKey.peek();
}
