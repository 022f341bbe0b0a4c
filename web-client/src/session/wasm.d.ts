/** `web-client/wasm`, by way of `bundling/engine.ts`. */
declare module "chautari-wasm" {
  export default function start(): Promise<unknown>;
  /** Takes and gives JSON. A refusal is thrown, as JSON too. */
  export function ask(name: string, argument: string, context: string): string;
}
