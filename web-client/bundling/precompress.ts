import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Writes `.gz` and `.br` beside each file that they shrink, so that the server compresses nothing. */
export function precompress({ quick }: { quick: boolean }): Plugin {
  return {
    name: "precompress",
    apply: "build",
    writeBundle({ dir = "dist" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(bin|css|js|json|svg|wasm|webmanifest)$/.test(name)) continue;
        const plain = readFileSync(join(dir, name));
        // Brotli takes longer than all the rest of a build.
        const forms = { gz: gzipSync(plain, { level: 9 }), br: quick ? plain : brotliCompressSync(plain) };
        for (const [suffix, packed] of Object.entries(forms)) {
          if (packed.length < plain.length) writeFileSync(join(dir, `${name}.${suffix}`), packed);
        }
      }
    },
  };
}
