import { useEffect, useState } from "preact/hooks";
import type { BaghChalAnalysis } from "../../../wire";
import { engine } from "../engine";
import { positionOf, type Study } from "./study";

/** Someone who is stepping through a game has no use for the positions on the way. */
const SETTLE_MS = 150;

/** Undefined until the analysis of this very position has come, and null if it can't. */
export function useAnalysis(study: Study | null): BaghChalAnalysis | null | undefined {
  const moves = study?.current.slice(0, study.at) ?? [];
  const key = study && JSON.stringify([positionOf(study.start), moves, study.repetition]);
  const [known, setKnown] = useState(new Map<string | null, BaghChalAnalysis | null>());
  useEffect(() => {
    if (!study || known.get(key)) return undefined;
    const timer = setTimeout(async () => {
      const analysis = await engine.analysis(study.start, moves, study.repetition).catch(() => null);
      setKnown((earlier) => new Map(earlier).set(key, analysis));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return known.get(key);
}
