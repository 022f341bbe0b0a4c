import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../session/session";
import type { Moves, State } from "../../wire";
import { follow } from "./story";

export interface RoundSoFar {
  /** Null while they are fetched, and if that `failed`. */
  moves: Moves | null;
  failed: boolean;
  retry(): void;
}

export function useMoves(session: Session, state: State): RoundSoFar {
  const known = useRef<Moves | null>(null);
  const asking = useRef(false);
  /** The moment for which an answer, or a failure, has come. */
  const [answered, setAnswered] = useState<string | null>(null);
  const moment = `${state.round}/${state.turn}/${session.health.value === "down"}`;
  const moves = follow(known.current, state);
  known.current = moves ?? known.current;
  const ahead = known.current?.round === state.round && known.current.turn > state.turn;

  async function ask() {
    asking.current = true;
    known.current = await session.moves().catch(() => known.current);
    asking.current = false;
    setAnswered(moment);
  }

  useLayoutEffect(() => {
    if (!moves && !ahead && !asking.current && answered !== moment) void ask();
  });

  return { moves, failed: !moves && !ahead && answered === moment, retry: () => setAnswered(null) };
}
