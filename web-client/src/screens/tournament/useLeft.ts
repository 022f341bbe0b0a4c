import { useEffect, useReducer } from "preact/hooks";

/** The whole seconds that are left of `ms`, counted from `since` by `Date.now()`. With a null `since` they stand still. */
export function useLeft(ms: number, since: number | null): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = Math.max(0, ms - (since === null ? 0 : Date.now() - since));
  useEffect(() => {
    const timer = since !== null && left > 0 ? setTimeout(redraw, left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
