import start, { ask } from "chautari-wasm";

export interface Question {
  /** Null asks only whether the engine runs. */
  name: string | null;
  argument: string;
  context: string;
}

/** With neither, the engine has failed, and this worker is of no more use. */
export interface Reply {
  answer?: string;
  refusal?: string;
}

const started = start();

async function reply({ name, argument, context }: Question): Promise<Reply> {
  try {
    await started;
    return { answer: name === null ? "null" : ask(name, argument, context) };
  } catch (thrown) {
    if (typeof thrown === "string") return { refusal: thrown };
    console.warn(thrown);
    return {};
  }
}

// Its failure is told to whoever asks.
started.catch(() => {});
self.onmessage = async ({ data }: MessageEvent<Question>) => self.postMessage(await reply(data));
