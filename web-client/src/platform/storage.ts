/** What the browser keeps. Each player on the device has a slot of their own, and a page lives in one slot. */

import { signal } from "@preact/signals";
import { isEmbed } from "./router";

const PREFIX = "chautari.";
/** A random stamp that changes with the player, by which even a tab that was asleep can tell. */
const STAMP = "stamp";
/** These belong to the device. Any other key belongs to the player who stored it. */
const SHARED = [STAMP, "slot", "players", "leaving", "language", "theme", "sound", "engine", "site-password"];

/** True once the browser has refused to store something. */
export const storageBlocked = signal(false);

/** What the browser refused. It is mirrored in the tab's history, where it at least outlives a reload. */
const fallback: Record<string, string> = { ...history.state };

function attempt<T>(step: () => T): T | null {
  try {
    return isEmbed ? null : step();
  } catch {
    return null;
  }
}

function read(key: string): string | null {
  return fallback[key] ?? attempt(() => localStorage.getItem(PREFIX + key));
}

/** The device's first player has the empty slot, which is where a release without players stored everything. */
export const slot = read("slot") ?? "";
/** The IndexedDB of a slot. */
export const databaseOf = (slot: string) => `chautari${slot}`;

const stampAtLoad = read(STAMP);
let left = false;

/** Whether this page's player has been switched or erased, in any tab. From then on it may store and send nothing. */
export function hasLeft(): boolean {
  left ||= (read(STAMP) ?? stampAtLoad) !== stampAtLoad;
  return left;
}

function write(key: string, text: string | null): void {
  if (isEmbed) return;
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    if (!(key in fallback)) return;
    delete fallback[key];
  } catch {
    storageBlocked.value = true;
    if (text === null) delete fallback[key];
    else fallback[key] = text;
  }
  attempt(() => history.replaceState(fallback, ""));
}

export function newSlot(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

function isPlayers(key: string): boolean {
  return slot ? key.startsWith(`${slot}/`) : !key.includes("/") && !SHARED.includes(key);
}

interface Departure {
  /** The slot in which every tab starts afresh. */
  to: string;
  /** What is erased first: this page's player, or all that the site has stored, with the databases of these slots. */
  erase?: "player" | { slots: string[] };
  /** Where this tab goes. The others go to the home page. */
  address?: string;
}

export function leaveSlot({ to, erase, address = "./" }: Departure): void {
  left = true;
  const stamp = newSlot();
  const sweep = () => {
    const held = attempt(() => Object.keys(localStorage)) ?? [];
    const keys = held.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    for (const key of [...keys, ...Object.keys(fallback)]) {
      if (erase === "player" ? isPlayers(key) : erase && key !== STAMP) write(key, null);
    }
    write("slot", to || null);
    attempt(() => localStorage.setItem(PREFIX + STAMP, stamp));
  };
  sweep();
  // Another tab may write in the instant before the stamp reaches it.
  addEventListener("pagehide", sweep);
  for (const doomed of erase ? [slot, ...(erase === "player" ? [] : erase.slots)] : []) {
    attempt(() => indexedDB.deleteDatabase(databaseOf(doomed)));
  }
  startAfresh(address, fallback);
}

function startAfresh(address = "./", state: object | null = null): void {
  attempt(() => sessionStorage.clear());
  // This ends the requests that are on their way, whose answers could set the cookie again.
  stop();
  history.replaceState(state, "", address);
  location.reload();
}

addEventListener("storage", ({ key }) => key === PREFIX + STAMP && hasLeft() && startAfresh());
// A page that was frozen, or kept for the Back button, has heard no event.
for (const type of ["pageshow", "visibilitychange"]) {
  addEventListener(type, () => !document.hidden && hasLeft() && startAfresh(), true);
}

interface Stored<T> {
  /** A signal's value: components that read it are redrawn. */
  readonly value: T;
  set(value: T): void;
  /** Starts from what is stored now, so that one tab never undoes another's change. */
  update(change: (current: T) => T): void;
}

export function stored<T>(name: string, initial: T): Stored<T> {
  const key = slot && !SHARED.includes(name) ? `${slot}/${name}` : name;
  const load = (): T => attempt(() => JSON.parse(read(key) ?? "null")) ?? initial;
  const current = signal(load());
  const set = (value: T) => {
    if (!hasLeft()) write(key, value === null ? null : JSON.stringify(value));
    current.value = value;
  };
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key && !hasLeft()) current.value = load();
  });
  return {
    get value() {
      return current.value;
    },
    set,
    update: (change) => set(change(load())),
  };
}
