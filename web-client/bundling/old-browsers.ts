import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const FLEX_ALIGNMENT = ["align-self", "align-items", "align-content", "justify-content"];

export const TARGETS = Object.entries(JSON.parse(readFileSync("browsers.json", "utf8"))).map((it) => it.join(""));

/** Does for the oldest browsers what `build.target` leaves undone. */
export function oldBrowsers(): Plugin {
  return {
    name: "old-browsers",
    apply: "build",
    config: () => ({
      css: { postcss: { plugins: [{ postcssPlugin: "older-keywords", Declaration: toOlderKeywords }] } },
    }),
  };
}

interface Declaration {
  prop: string;
  value: string;
  cloneAfter(changes: { prop: string }): void;
}

/** The older keywords mean the same, except in a flex box that is reversed. */
function toOlderKeywords(declaration: Declaration): void {
  const { prop, value } = declaration;
  if (FLEX_ALIGNMENT.includes(prop) && ["start", "end"].includes(value)) declaration.value = `flex-${value}`;
  if (prop === "overflow-wrap" && value === "anywhere")
    Object.assign(declaration, { prop: "word-break", value: "break-word" });
  // Whatever undid `anywhere` must now undo its stand-in.
  if (prop === "overflow-wrap" && value === "normal") declaration.cloneAfter({ prop: "word-break" });
}
