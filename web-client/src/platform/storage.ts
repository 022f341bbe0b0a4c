import { signal } from "@preact/signals";

const PREFIX = "chautari.";
/** The one key that an erase leaves: a random stamp, by which even a tab that was asleep can tell that it happened. */
const ERASED = "erased";

/** True once the browser has refused to store something. */
export const storageBlocked = signal(false);

/** The values that the browser refused to store. They are mirrored in the tab's history, to outlive a reload. */
const fallback: Record<string, string> = { ...history.state };

function read(key: string): string | null {
  try {
    return fallback[key] ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** The stamp of the last erase before this page was loaded, if there was one. */
export const lastErase = read(ERASED);
let erased = false;

/** Whether what this page holds has been erased, in any tab. From then on it may store and send nothing. */
export function isErased(): boolean {
  erased ||= (read(ERASED) ?? lastErase) !== lastErase;
  return erased;
}

function write(key: string, text: string): void {
  if (isErased()) return;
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

function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // A store that the browser blocks holds nothing to erase.
  }
}

/** Erases all that this site has stored, and starts afresh in every tab. The next page drops the server's keyring. */
export function eraseStored(): void {
  erased = true;
  const stamp = crypto.getRandomValues(new Uint32Array(2)).join("");
  const sweep = () => {
    attempt(() => localStorage.setItem(PREFIX + ERASED, stamp));
    attempt(() => {
      const doomed = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + ERASED);
      for (const key of doomed) localStorage.removeItem(key);
    });
  };
  sweep();
  // Another tab may write in the instant before the stamp reaches it, and a full store had no room for the stamp.
  addEventListener("pagehide", sweep);
  attempt(() => indexedDB.deleteDatabase("chautari"));
  startAfresh();
}

function startAfresh(): void {
  attempt(() => sessionStorage.clear());
  // This ends the requests that are on their way, whose answers could set the keyring's cookie again.
  stop();
  history.replaceState(null, "", "./");
  location.reload();
}

addEventListener("storage", ({ key }) => key === PREFIX + ERASED && isErased() && startAfresh());
// A page that was frozen, or kept for the Back button, has heard no event.
for (const type of ["pageshow", "visibilitychange"]) {
  addEventListener(type, () => !document.hidden && isErased() && startAfresh(), true);
}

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
