import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { SeaView } from "../../../wire";
import { type Cues, Staging } from "./staging";

/** Lets a sea's drawing follow its true state by the time that a shell is in the air. */
export function useStaging(sea: SeaView, turn: number, owner: number, sent: string[], cues: Cues): Staging {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [staging] = useState(() => new Staging(redraw));
  staging.cues = cues;
  staging.see({ sea, turn, owner, sent }, matchMedia("(prefers-reduced-motion: reduce)").matches);
  useLayoutEffect(() => () => staging.clear(), []);
  return staging;
}
