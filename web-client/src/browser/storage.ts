import { signal } from "@preact/signals";

const PREFIX = "chautari.";
const ERASED = `${PREFIX}erased`;

/** True once the browser has refused to store something. */
export const storageBlocked = signal(false);

/** What the browser refused. It is mirrored in the tab's history, where it at least outlives a reload. */
const fallback: Record<string, string> = { ...history.state };

function read(key: string): string | null {
  try {
    return fallback[key] ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    if (!(key in fallback)) return;
    delete fallback[key];
  } catch {
    storageBlocked.value = true;
    fallback[key] = text;
  }
  history.replaceState(fallback, "");
}

/** Erases all that this site has stored, and starts afresh in every tab. */
export function eraseStored(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    // Only a change is told to the other tabs.
    localStorage.setItem(ERASED, "now");
    localStorage.removeItem(ERASED);
    indexedDB.deleteDatabase("chautari");
  } catch {
    // Where storage is blocked there is only the fallback.
  }
  startAfresh();
}

function startAfresh(): void {
  history.replaceState(null, "", "./");
  location.reload();
}

addEventListener("storage", ({ key, newValue }) => key === ERASED && newValue && startAfresh());

interface Stored<T> {
  /** A signal's value: components that read it are redrawn. */
  readonly value: T;
  set(value: T): void;
  /** Starts from what is stored now, so that one tab never undoes another's change. */
  update(change: (current: T) => T): void;
}

export function stored<T>(key: string, initial: T): Stored<T> {
  const load = (): T => {
    try {
      return JSON.parse(read(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const current = signal(load());
  const set = (value: T) => {
    write(key, JSON.stringify(value));
    current.value = value;
  };
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) current.value = load();
  });
  return {
    get value() {
      return current.value;
    },
    set,
    update: (change) => set(change(load())),
  };
}
