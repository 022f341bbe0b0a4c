import { useEffect, useState } from "preact/hooks";
import { Refused, request } from "../../../connection/api";
import { askEngine, chance, hasEngine } from "../../../offline/engine";
import type { BySeat, SeaBattleRules, Ship } from "../../../wire";

/** A run of taps makes one request. */
const PAUSE_MS = 150;

/** With neither, the engine could not be asked. Play then has the last word. */
export type Sample = { ships?: Ship[]; refusal?: string };

async function deal(rules: SeaBattleRules): Promise<Sample> {
  try {
    const body = { game: "sea_battle", rules };
    const dealt: { sea_battle: BySeat<Ship[]> } = (await hasEngine())
      ? await askEngine("deal", { body, ...chance() })
      : await request("deal", body);
    return { ships: dealt.sea_battle[0] };
  } catch (error) {
    return error instanceof Refused && error.refusal.rule ? { refusal: error.refusal.rule } : {};
  }
}

/** The fleet as the engine would deal it, or its reason not to. While `stale`, it is that of earlier rules. */
export function useSample(rules: SeaBattleRules): Sample & { stale: boolean } {
  const key = JSON.stringify({ ...rules, salvo: undefined });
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
