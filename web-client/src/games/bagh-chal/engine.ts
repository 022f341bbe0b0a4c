import { Refused, request } from "../../net/api";
import { askEngine, hasEngine } from "../../session/engine";
import type {
  BaghChalAnalysis,
  BaghChalContents,
  BaghChalLine,
  BaghChalMisread,
  BaghChalPosition,
  BaghChalReading,
  BaghChalRules,
  BaghChalTranscript,
  BaghChalView,
} from "../../wire";
import { positionOf } from "./study/study";

/** How long a poor connection may hold up an analysis that the device could make itself. */
const SERVER_TIMEOUT_MS = 3_000;

/** Why the rules refused, or null if the engine was not reached. */
export function misreadOf(error: unknown): BaghChalMisread | null {
  return error instanceof Refused && error.refusal.rule ? { ...error.refusal, rule: error.refusal.rule } : null;
}

async function ask<T>(name: string, question: object): Promise<T> {
  const path = `bagh-chal/${name}`;
  return (await hasEngine()) ? askEngine(path, question) : request(path, question);
}

/** Judges the position after `moves`. The server comes first, as it may have exact values. */
async function analysis(
  start: BaghChalPosition,
  moves: string[],
  repetition: BaghChalRules["repetition"] = "draw",
): Promise<BaghChalAnalysis> {
  const round = { start: positionOf(start), moves, repetition };
  const served = request<BaghChalAnalysis>("bagh-chal/analysis", round);
  const late = new Promise<null>((resolve) => setTimeout(resolve, SERVER_TIMEOUT_MS, null));
  const answer = await Promise.race([served.catch(() => null), late]);
  return answer ?? ((await hasEngine()) ? askEngine("bagh-chal/analysis", round) : served);
}

/** What the rules say outside any match. */
export const engine = {
  line: (start: BaghChalPosition, moves: string[]) => ask<BaghChalLine>("line", { start: positionOf(start), moves }),
  list: async (text: string) => (await ask<BaghChalContents>("list", { text })).games,
  /** A text may hold several `rounds`, of which the first is read unless another is asked for. */
  read: (text: string, round?: number) => ask<BaghChalReading>("read", { text, round }),
  write: async (game: BaghChalTranscript) => (await ask<{ text: string }>("write", game)).text,
  analysis,
};

export async function viewAfter(start: BaghChalPosition, moves: string[]): Promise<BaghChalView> {
  const frame = (await engine.line(start, moves)).frames[moves.length];
  if (!frame) throw new Error("a line lacks its last frame");
  return frame.view;
}
