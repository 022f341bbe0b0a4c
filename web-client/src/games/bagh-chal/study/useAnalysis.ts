import { useEffect, useState } from "preact/hooks";
import type { BaghChalAnalysis, BaghChalPosition } from "../../../wire";
import { engine } from "../engine";
import { positionOf } from "./study";

/** Someone who is stepping through a game has no use for the positions on the way. */
const SETTLE_MS = 150;

/** Undefined until the analysis of this very position has come, and null if it can't. */
export function useAnalysis(position: BaghChalPosition | null): BaghChalAnalysis | null | undefined {
  const key = position && JSON.stringify(positionOf(position));
  const [known, setKnown] = useState(new Map<string | null, BaghChalAnalysis | null>());
  useEffect(() => {
    if (!position || known.get(key)) return undefined;
    const timer = setTimeout(async () => {
      const analysis = await engine.analysis(position).catch(() => null);
      setKnown((earlier) => new Map(earlier).set(key, analysis));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return known.get(key);
}
