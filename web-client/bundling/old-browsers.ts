import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const GUARD = "src/start/guard.js";

export const TARGETS = Object.entries(JSON.parse(readFileSync("browsers.json", "utf8"))).map((it) => it.join(""));

/** Does for the oldest browsers what `build.target` leaves undone. */
export function oldBrowsers(): Plugin {
  const source = readFileSync(GUARD, "utf8").replace(/^\s*(\/\/.*|\/\*.*\*\/)?\n?/gm, "");
  const fileName = `assets/guard-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return {
    name: "old-browsers",
    apply: "build",
    transform: { filter: { id: /\.css$/ }, handler: (css) => withOlderWords(withViewportFallbacks(css)) },
    transformIndexHtml: { order: "pre", handler: (html) => html.replace(`/${GUARD}`, `./${fileName}`) },
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/** `50dvh` becomes 50 of a variable that `start.css` sets where the unit is known. This works in other variables too. */
function withViewportFallbacks(css: string): string {
  return css.replace(
    /(?<!--[ds]vh: |@supports \(height: )(?<![\w.-])(-?[\d.]+)([ds]vh)\b/g,
    "calc($1 * var(--$2, 1vh))",
  );
}

/** These mean the same, except in a flex box that is reversed. */
function withOlderWords(css: string): string {
  return css
    .replace(/((?:align-(?:self|items|content)|justify-content): )(start|end);/g, "$1flex-$2;")
    .replaceAll("overflow-wrap: anywhere;", "word-break: break-word;");
}
