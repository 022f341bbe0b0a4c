import { Refused, request } from "../../net/api";
import { askEngine, hasEngine, hasEngineFiles } from "../../session/engine";
import type {
  BaghChalAim,
  BaghChalAnalysis,
  BaghChalContents,
  BaghChalLine,
  BaghChalPosition,
  BaghChalQuestion,
  BaghChalReading,
  BaghChalRefutation,
  BaghChalRules,
  BaghChalView,
  Refusal,
} from "../../wire";
import { positionOf } from "./study/study";

/** How long a poor connection may hold up an analysis that the device could make itself. */
const SERVER_TIMEOUT_MS = 3_000;

const PATH = "bagh-chal";

interface Answers {
  analysis: BaghChalAnalysis;
  line: BaghChalLine;
  list: BaghChalContents;
  read: BaghChalReading;
  refutation: BaghChalRefutation;
  write: { text: string };
}

type Route = keyof Answers;
type Body<R extends Route> = object & Extract<BaghChalQuestion, Record<R, unknown>>[R];

export type Misread = Refusal & { rule: string };

/** Why the rules refused, or null if the engine was not reached. */
export function misreadOf(error: unknown): Misread | null {
  return error instanceof Refused && error.refusal.rule ? { ...error.refusal, rule: error.refusal.rule } : null;
}

async function ask<R extends Route>(route: R, body: Body<R>): Promise<Answers[R]> {
  return (await hasEngine()) ? askEngine(PATH, route, body) : request(`${PATH}/${route}`, body);
}

let isPrepared = false;

/** The device fetches the network's weights when it is first asked to judge, and then has them without the server. */
async function prepareDevice(): Promise<void> {
  if (isPrepared || !hasEngineFiles.value) return;
  isPrepared = true;
  await askEngine(PATH, "analysis", { moves: [] });
}

/** For a judgement the server comes first, as it may have exact values. */
async function askServerFirst<R extends Route>(route: R, body: Body<R>): Promise<Answers[R]> {
  const served = request<Answers[R]>(`${PATH}/${route}`, body);
  const late = new Promise<null>((resolve) => setTimeout(resolve, SERVER_TIMEOUT_MS, null));
  const answer = await Promise.race([served.catch(() => null), late]);
  if (answer) prepareDevice().catch(() => {});
  return answer ?? ((await hasEngine()) ? askEngine(PATH, route, body) : served);
}

/** What the rules say outside any match. */
export const engine = {
  line: (start: BaghChalPosition, moves: string[]) => ask("line", { start: positionOf(start), moves }),
  list: async (text: string) => (await ask("list", { text })).games,
  /** A text may hold several `rounds`, of which the first is read unless another is asked for. */
  read: (text: string, round?: number) => ask("read", { text, round }),
  write: async (game: Body<"write">) => (await ask("write", game)).text,
  /** Judges the position after `moves`. */
  analysis: (start: BaghChalPosition, moves: string[], repetition: BaghChalRules["repetition"] = "draw") =>
    askServerFirst("analysis", { start: positionOf(start), moves, repetition }),
  /** Answers the last of `moves`, which missed its aim. */
  refutation: (start: BaghChalPosition, moves: string[], aim: BaghChalAim) =>
    (aim === "result" ? askServerFirst : ask)("refutation", { start: positionOf(start), moves, aim }),
};

export async function viewAfter(start: BaghChalPosition, moves: string[]): Promise<BaghChalView> {
  const frame = (await engine.line(start, moves)).frames[moves.length];
  if (!frame) throw new Error("a line lacks its last frame");
  return frame.view;
}
