import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf, request } from "../../../net/api";
import { callEngine, hasEngine } from "../../../session/engine";
import type { Deal, NewRoom, SeaBattleRules, Ship } from "../../../wire";

/** A run of taps makes one request. */
const PAUSE_MS = 150;

export type Sample = { ships?: Ship[]; failure?: Failure };

async function deal(rules: SeaBattleRules): Promise<Sample> {
  try {
    const settings: NewRoom = { game: "sea_battle", rules };
    const dealt = await ((await hasEngine()) ? callEngine("deal", settings) : request<Deal>("deal", settings));
    return "sea_battle" in dealt ? { ships: dealt.sea_battle[0] } : {};
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** The fleet as the engine would deal it, or its reason not to. While `stale`, it is that of earlier rules. */
export function useSample(rules: SeaBattleRules, attempt: number): Sample & { stale: boolean } {
  const key = JSON.stringify({ ...rules, salvo: undefined, attempt });
  const [sample, setSample] = useState<Sample & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = () => deal(rules).then((answer) => wanted && setSample({ ...answer, key }));
    const timer = setTimeout(ask, sample.key ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...sample, stale: sample.key !== key };
}
