import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { type Plugin, runnerImport } from "vite";

const DRAWN = "node_modules/.cache/pictures";

/** Emits the words and pictures of link previews, and the home-screen icons. Neither may be SVG. */
export function pictures(): Plugin {
  return {
    name: "pictures",
    apply: "build",
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      const { module } = await runnerImport<{ previews: unknown; paths: string[] }>("./bundling/previews.ts");
      emit("previews.json", JSON.stringify(module.previews));

      for (const path of module.paths) {
        emit(`preview-${path}.png`, await png(readFileSync(`src/games/${path}/picture.svg`, "utf8")));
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
    writeFileSync(file, new Resvg(svg).render().asPng());
  }
  return readFileSync(file);
}

/** The margin keeps the tree whole when a phone crops the icon to a circle. */
function iconOnPaper(width: number, height: number): string {
  const icon = readFileSync("public/icon.svg", "utf8").replace("<svg", '<svg x="17%" y="17%" width="66%" height="66%"');
  const paper = '<rect width="100%" height="100%" fill="#f7efe0"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${icon}</svg>`;
}
