/** `web-client/wasm`, by way of `bundling/engine.ts`. */
declare module "chautari-wasm" {
  export default function start(): Promise<unknown>;
  /** Takes and gives JSON. A refusal is thrown, as JSON too. */
  export function ask(name: string, argument: string, context: string): string;
  /** Whether an answer since the last time that this was called would have been better with the weights. */
  export function missed_weights(): boolean;
  export function supply_weights(bytes: Uint8Array): void;
}

declare module "chautari-wasm/weights" {
  const url: string;
  export default url;
}
