import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";

/** `build.rs` names it, with an empty name for none. Without Cargo, it is the one that Cargo built last. */
export const ENGINE_FOLDER = process.env.CHAUTARI_ENGINE ?? resolve("../target/wasm/engine");

const LEFT_OUT = "\0no-engine";

/** Makes `chautari-wasm` the script that `engine.rs` built, or one that fails to start, and finds its weights. */
export function engine(): Plugin {
  const script = `${ENGINE_FOLDER}/engine.js`;
  return {
    name: "engine",
    resolveId: {
      filter: { id: /^chautari-wasm(\/weights)?$/ },
      handler(id) {
        if (!ENGINE_FOLDER || !existsSync(script)) return LEFT_OUT;
        return id.endsWith("weights") ? `${ENGINE_FOLDER}/weights.bin?url` : script;
      },
    },
    load: {
      filter: { id: /no-engine$/ },
      handler: () =>
        'export let ask, missed_weights, supply_weights; export default async () => { throw new Error("built without the engine"); };',
    },
  };
}
