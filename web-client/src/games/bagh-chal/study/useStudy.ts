import { useEffect, useRef, useState } from "preact/hooks";
import { rewriteAddress } from "../../../platform/router";
import type { BaghChalLine } from "../../../wire";
import { engine, misreadOf } from "../engine";
import { problemText } from "./problemText";
import { addressOf, OPENING, reach, type Study, studyIn, studyOf } from "./study";

/** Safari throws if the address changes a hundred times in quick succession, as it would while scrubbing. */
const ADDRESS_DELAY_MS = 200;

/** A study, and the engine's boards for its current line. */
export interface Shown extends BaghChalLine {
  study: Study;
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
    const written =
      query.has("at") || !location.hash.includes("at=") ? query : new URLSearchParams(location.hash.slice(1));
    salvage(studyIn(written), complain).then(show).catch(complain);
  }, [query]);

  const address = shown && addressOf(shown.study);
  useEffect(() => {
    const timer = setTimeout(() => address && rewriteAddress(address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);

  return [shown, show] as const;
}
