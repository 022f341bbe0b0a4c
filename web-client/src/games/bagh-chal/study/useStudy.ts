import { useEffect, useRef, useState } from "preact/hooks";
import { useAddress } from "../../../ui/ReplayControls";
import type { BaghChalAnalysis, BaghChalLine } from "../../../wire";
import { engine, misreadOf } from "../engine";
import { problemText } from "./problemText";
import { addressOf, OPENING, positionOf, reach, type Study, studyIn, studyOf } from "./study";

/** A study, and the engine's boards for its current line. */
interface Shown extends BaghChalLine {
  study: Study;
}

/** A study that is too long for a query is in the fragment of the address. */
export function queryOrFragment(query: URLSearchParams): URLSearchParams {
  return query.has("at") || !location.hash.includes("at=") ? query : new URLSearchParams(location.hash.slice(1));
}

/** As much of a link's study as the engine accepts. */
async function salvage(study: Study, complain: (error: unknown) => void): Promise<Study> {
  for (const line of study.lines) {
    try {
      await engine.line(study.start, line);
    } catch (error) {
      complain(error);
      const bad = misreadOf(error)?.number;
      if (!bad) return studyOf(OPENING);
      return reach({ ...study, lines: study.lines.slice(0, study.lines.indexOf(line)) }, line.slice(0, bad - 1));
    }
  }
  return study;
}

/** The study in the address, which follows each change. `show` rejects, and changes nothing, if the engine refuses. */
export function useStudy(query: URLSearchParams, tell: (text: string) => void) {
  const [shown, setShown] = useState<Shown>();
  const latest = useRef<Study>(null);

  async function show(study: Study): Promise<BaghChalLine> {
    latest.current = study;
    const isKnown = study.current === shown?.study.current && study.start === shown.study.start;
    const line = isKnown ? shown : await engine.line(study.start, study.current);
    if (latest.current === study) setShown({ ...line, study });
    return line;
  }

  useEffect(() => {
    const complain = (error: unknown) => tell(problemText(error));
    salvage(studyIn(queryOrFragment(query)), complain)
      .then(show)
      .catch(complain);
  }, [query]);

  useAddress(shown && addressOf(shown.study));

  return [shown, show] as const;
}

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
