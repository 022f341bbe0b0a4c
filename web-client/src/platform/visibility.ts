import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** False while the tab is in the background, or the screen is off. */
export const visible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
});

/** Keeps the screen on while `wanted`. The browser drops the lock when the page is hidden, so it is asked for anew. */
export function useAwake(wanted: boolean): void {
  const holding = wanted && visible.value;
  useEffect(() => {
    if (!holding) return undefined;
    // Plain HTTP has no locks, and a phone that saves its battery refuses them.
    const lock = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void lock?.then((held) => held?.release());
  }, [holding]);
}
