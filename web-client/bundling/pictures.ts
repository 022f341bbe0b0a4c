import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { type Plugin, runnerImport } from "vite";
import { encodePng } from "./png.ts";
import { preloads } from "./preloads.ts";

const DRAWN = "node_modules/.cache/png";

/** Emits the words that the server writes into a page, the manifest, and the pictures of both, which may not be SVG. */
export function pictures(): Plugin {
  return {
    name: "pictures",
    apply: "build",
    // By then Vite has settled which files there are.
    enforce: "post",
    async generateBundle(_, bundle) {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      const { module } = await runnerImport<{ words: Record<string, object>; manifest: unknown; paths: string[] }>(
        "./bundling/words.ts",
      );
      const words = Object.entries(module.words).map(([language, said]) => [
        language,
        { ...said, preloads: preloads(bundle, language, module.paths) },
      ]);
      emit("words.json", JSON.stringify(Object.fromEntries(words)));
      emit("manifest.webmanifest", JSON.stringify(module.manifest));

      for (const path of module.paths) {
        const picture = readFileSync(`src/games/${path}/picture.svg`, "utf8");
        emit(`preview-${path}.png`, await png(picture));
        emit(`icon-${path}.png`, await png(middleOf(picture, 192)));
      }
      emit("preview-home.png", await png(iconOnPaper(1200, 630)));
      for (const size of [192, 512]) emit(`icon-${size}.png`, await png(iconOnPaper(size, size)));
    },
  };
}

let renderer: Promise<void> | undefined;

/** Drawing is slow, so each picture is kept for the next build. */
async function png(svg: string): Promise<Uint8Array> {
  const file = `${DRAWN}/${createHash("sha256").update(svg).digest("hex")}.png`;
  if (!existsSync(file)) {
    renderer ??= initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
    await renderer;
    mkdirSync(DRAWN, { recursive: true });
    writeFileSync(file, encodePng(new Resvg(svg).render()));
  }
  return readFileSync(file);
}

/** The margin keeps the tree whole when a phone crops the icon to a circle. */
function iconOnPaper(width: number, height: number): string {
  const icon = readFileSync("public/icon.svg", "utf8").replace("<svg", '<svg x="17%" y="17%" width="66%" height="66%"');
  const paper = '<rect width="100%" height="100%" fill="#f7efe0"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${icon}</svg>`;
}

/** The square in the middle of a game's picture. */
function middleOf(picture: string, size: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="285 0 630 630">${picture}</svg>`;
}
