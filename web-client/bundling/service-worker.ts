import { build, type Plugin, type Rolldown } from "vite";
import { TARGETS } from "./old-browsers.ts";

/**
 * Emits `sw.js`, which holds the names of this release's files, and so differs from every other release's.
 * `files.json` has them for a browser without service workers.
 */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: "warn",
        define: { RELEASE: JSON.stringify({ entry, files: [...files.sort(), "icon.svg", "icon-calling.svg"] }) },
        build: {
          target: TARGETS,
          write: false,
          lib: { entry: "src/service-worker/index.ts", formats: ["iife"], name: "sw" },
        },
      })) as [Rolldown.RolldownOutput];
      this.emitFile({ type: "asset", fileName: "files.json", source: JSON.stringify(files) });
      this.emitFile({ type: "asset", fileName: "sw.js", source: output[0].code });
    },
  };
}
