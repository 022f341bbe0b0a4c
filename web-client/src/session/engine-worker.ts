import start, { ask, missed_weights, supply_weights } from "chautari-wasm";
import weightsUrl from "chautari-wasm/weights";

export interface Question {
  /** Null asks only whether the engine runs. */
  name: string | null;
  argument: string;
  context: string;
}

/** With no answer and no refusal, the engine has failed, and this worker is of no more use. */
export interface Reply {
  answer?: string;
  /** The answer wanted the weights, and was made without them. */
  isRough?: boolean;
  refusal?: string;
}

/** How long a slow download of the weights may hold up an answer. It goes on for later questions. */
const WEIGHTS_TIMEOUT_MS = 3_000;

const started = start();
let download: Promise<void> | null = null;

async function fetchWeights(): Promise<void> {
  supply_weights(new Uint8Array(await (await fetch(weightsUrl)).arrayBuffer()));
}

function getsWeights(): Promise<boolean> {
  download ??= fetchWeights();
  const failed = () => {
    download = null;
    return false;
  };
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, WEIGHTS_TIMEOUT_MS, false));
  return Promise.race([download.then(() => true, failed), late]);
}

/** Only the engine knows which questions need the weights, so the first that does is asked twice. */
async function answer(name: string, argument: string, context: string): Promise<Reply> {
  const first = ask(name, argument, context);
  if (!missed_weights()) return { answer: first };
  return (await getsWeights()) ? { answer: ask(name, argument, context) } : { answer: first, isRough: true };
}

async function reply({ name, argument, context }: Question): Promise<Reply> {
  try {
    await started;
    return name === null ? { answer: "null" } : await answer(name, argument, context);
  } catch (thrown) {
    if (typeof thrown === "string") return { refusal: thrown };
    console.warn(thrown);
    return {};
  }
}

// Its failure is told to whoever asks.
let queue = started.catch(() => {});
self.onmessage = ({ data }: MessageEvent<Question>) => {
  queue = queue.then(async () => self.postMessage(await reply(data)));
};
