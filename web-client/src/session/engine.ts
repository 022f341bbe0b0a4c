import { Refused } from "../net/api";
import { stored } from "../platform/storage";
import type { CallContext, EngineCalls, LocalJournal } from "../wire";
import type { Question, Reply } from "./engine-worker";

/** How long a player waits for an engine that should be on the device, before the server is used. */
const START_TIMEOUT_MS = 2_000;

const roughAnswers = new WeakSet<object>();

/** Whether the device made this move, review or analysis without the weights that it wanted. */
export function isRough(answer: unknown): boolean {
  return roughAnswers.has(Object(answer));
}

/** One worker, which answers in the order asked. If it fails, the next question starts another. */
class Lane {
  private worker: Worker | null = null;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  async ask<T>(question: Question): Promise<T> {
    const { answer, refusal, isRough } = await new Promise<Reply>((resolve) => {
      this.worker ??= this.start();
      this.waiting.push(resolve);
      this.worker.postMessage(question);
    });
    if (answer !== undefined) {
      const value: T = JSON.parse(answer);
      if (isRough) roughAnswers.add(Object(value));
      return value;
    }
    throw refusal === undefined ? new Error("the engine did not run") : new Refused(JSON.parse(refusal));
  }

  private start(): Worker {
    const worker = new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" });
    const fail = () => {
      worker.terminate();
      this.worker = null;
      for (const resolve of this.waiting.splice(0)) resolve({});
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      data.answer || data.refusal ? this.waiting.shift()?.(data) : fail();
    return worker;
  }
}

/** There are three workers, so that a move never waits for a bot, nor a bot for the coach. */
const [rules, bots, coach] = [new Lane(), new Lane(), new Lane()];
const SLOW: Record<string, Lane> = { think: bots, hint: bots, review: coach, analysis: coach, refutation: coach };

/** A question for the game at `path`, as the server takes it at that route of study. */
export function askEngine<T>(path: string, route: string, argument: object): Promise<T> {
  return (SLOW[route] ?? rules).ask({ name: `${path}/${route}`, argument: JSON.stringify(argument), context: "" });
}

export type Argument<Name extends keyof EngineCalls> = EngineCalls[Name][0];
export type Answer<Name extends keyof EngineCalls> = Promise<EngineCalls[Name][1]>;

/** The calls are in `web-client/wasm/lib.rs`. A refusal rejects as the server's would. */
export function callEngine<Name extends keyof EngineCalls>(
  name: Name,
  argument: Argument<Name>,
  journal?: LocalJournal,
): Answer<Name> {
  const context: CallContext = { wall: Date.now(), seed: [...crypto.getRandomValues(new Uint8Array(32))], journal };
  return (SLOW[name] ?? rules).ask({ name, argument: JSON.stringify(argument), context: JSON.stringify(context) });
}

/** The engine has been fetched ahead or has run, and has not failed since. */
export const hasEngineFiles = stored("engine", false);

/** Downloads the engine if need be, and tells whether it runs. `withBots` has their worker running too. */
export async function startEngine(withBots = false): Promise<boolean> {
  const answers = (lane: Lane) =>
    lane.ask({ name: null, argument: "", context: "" }).then(
      () => true,
      () => false,
    );
  const runs = "WebAssembly" in window && (await answers(rules)) && (!withBots || (await answers(bots)));
  if (runs !== hasEngineFiles.value) hasEngineFiles.set(runs);
  return runs;
}

/** Whether the engine can be used now. It starts no download on a first visit. */
export async function hasEngine(): Promise<boolean> {
  if (!hasEngineFiles.value) return false;
  if (!navigator.onLine) return startEngine();
  return Promise.race([startEngine(), new Promise<boolean>((resolve) => setTimeout(resolve, START_TIMEOUT_MS, false))]);
}
