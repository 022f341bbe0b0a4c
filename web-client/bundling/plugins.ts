import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { type Plugin, runnerImport } from "vite";

/** Emits the words and pictures of link previews, and the home-screen icons. Neither may be SVG. */
export function previews(): Plugin {
  return {
    name: "previews",
    apply: "build",
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      const { module } = await runnerImport<{ previews: unknown; paths: string[] }>("./bundling/previews.ts");
      emit("previews.json", JSON.stringify(module.previews));

      await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
      for (const path of module.paths) {
        emit(`preview-${path}.png`, png(readFileSync(`src/games/${path}/picture.svg`, "utf8")));
      }
      emit("preview-home.png", png(iconOnPaper(1200, 630)));
      for (const size of [192, 512]) emit(`icon-${size}.png`, png(iconOnPaper(size, size)));
    },
  };
}

function png(svg: string): Uint8Array {
  return new Resvg(svg).render().asPng();
}

/** The margin keeps the tree whole when a phone crops the icon to a circle. */
function iconOnPaper(width: number, height: number): string {
  const icon = readFileSync("public/icon.svg", "utf8").replace("<svg", '<svg x="17%" y="17%" width="66%" height="66%"');
  const paper = '<rect width="100%" height="100%" fill="#f7efe0"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${icon}</svg>`;
}

/** Writes `.gz` and `.br` beside each file of text, so that the server compresses nothing. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    apply: "build",
    writeBundle({ dir = "dist" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(css|js|svg|webmanifest)$/.test(name)) continue;
        const plain = readFileSync(join(dir, name));
        const forms = { gz: gzipSync(plain, { level: 9 }), br: brotliCompressSync(plain) };
        for (const [suffix, packed] of Object.entries(forms)) {
          if (packed.length < plain.length) writeFileSync(join(dir, `${name}.${suffix}`), packed);
        }
      }
    },
  };
}
