import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadStrings } from "../i18n";
import { type Failure, failureOf } from "../net/api";
import { reloadIfOutdated } from "../net/upgrade";

/** Usually `() => import(…)`. `loadPart` also downloads the strings that the file needs. */
export type Lazy<T> = () => Promise<{ default: T }>;

interface Loaded<T> {
  value?: T;
  failure?: Failure;
}

/** Runs `load` again, and forgets its last result, whenever `key` changes. */
export function useLoaded<T>(key: unknown, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, failure: failureOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded.key === key ? loaded : {};
}

/** Like `useLoaded`, but the last value stays until the next has come. */
export function useRefreshed<T>(key: unknown, load: () => Promise<T>): Loaded<T> {
  const { value, failure } = useLoaded(key, load);
  const last = useRef(value);
  last.current = value ?? last.current;
  return { value: last.current, failure };
}

/** A part of the client that is downloaded on first need, with its strings. */
export async function loadPart<T>(part: Lazy<T>): Promise<T> {
  try {
    const module = await part();
    await loadStrings();
    return module.default;
  } catch (error) {
    await reloadIfOutdated();
    throw error;
  }
}

export function usePart<T>(part: Lazy<T>): Loaded<T> {
  return useLoaded(part, () => loadPart(part));
}
