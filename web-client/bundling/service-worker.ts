import { build, normalizePath, type Plugin, type Rolldown } from "vite";
import { languages, stringsFor } from "./locales.ts";
import { TARGETS } from "./old-browsers.ts";

/** Screens that are of no use without the server. */
const ONLINE_ONLY = /\/src\/(screens\/(admin|group|organiser|tournament)\/|start\/embed)/;

async function workerCode(entry: string, define: Record<string, string> = {}): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define,
    build: { target: TARGETS, write: false, lib: { entry, formats: ["iife"], name: "sw" } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/**
 * Emits `sw.js`, which names this release's first script, and so differs from every other release's, and `files.json`,
 * with what play without a network needs.
 */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const files = offlineFiles(bundle);
      const emit = (fileName: string, source: string) => this.emitFile({ type: "asset", fileName, source });
      emit("files.json", JSON.stringify(files));
      emit("sw.js", await workerCode("src/service-worker/index.ts", { ENTRY: JSON.stringify(files[0]) }));
      emit("admin-sw.js", await workerCode("src/service-worker/admin-alerts.ts"));
    },
  };
}

/** The first script, then the engine and the pictures, then each part that can be reached with its styles and strings. */
function offlineFiles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const named = (names: string[]) => chunks.filter(({ fileName }) => names.includes(fileName));
  const isWanted = ({ fileName, facadeModuleId, moduleIds }: Rolldown.OutputChunk) =>
    !fileName.startsWith("assets/locales/") &&
    !ONLINE_ONLY.test(normalizePath(facadeModuleId ?? moduleIds.at(-1) ?? ""));

  const reached = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports, dynamicImports } of reached) {
    for (const next of [...named(imports), ...named(dynamicImports).filter(isWanted)]) reached.add(next);
  }
  const [entry = "", ...parts] = [...reached].flatMap((chunk) => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
    ...languages().flatMap((language) => stringsFor(chunk, language, chunks).map(({ fileName }) => fileName)),
  ]);
  const others = Object.values(bundle).flatMap(({ type, fileName }) =>
    type === "asset" && fileName.startsWith("assets/") && !fileName.endsWith(".css") ? fileName : [],
  );
  return [...new Set([entry, ...others.sort(), ...parts, "icon.svg", "icon-calling.svg"])];
}
