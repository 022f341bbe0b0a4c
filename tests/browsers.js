// Checks a built client against the oldest browsers of web-client/browsers.json, by MDN's compatibility data.
// Usage: node tests/browsers.js FOLDER. A test in web-client/tests runs it on Cargo's build.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { fullAncestor as walk } from "acorn-walk";
import { parse as parseStyles } from "postcss";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const OLDEST = require("../web-client/browsers.json");

const POLYFILLS = readFileSync(new URL("../web-client/src/start/polyfills.ts", import.meta.url), "utf8");
const POLYFILLED = [...POLYFILLS.matchAll(/^supply\([\w.]+, "(\w+)"/gm)].map(([, name]) => name);

/** What the client does without, or looks for before it uses it. */
const OPTIONAL = [
  ...["font-family", "-webkit-progress-bar", "-webkit-progress-value", "-moz-progress-bar"], // each browser takes its own
  ...["BroadcastChannel", "storage"], // session/local/match.ts
  ...["moveBefore", "dispose"], // Preact and its signals
  ...["Notification", "PushManager", "PushSubscription", "requestPermission", "share", "canShare", "vibrate"],
  ...["wakeLock"], // platform/visibility.ts
  ...["connection"], // start/offline.ts
  ...["widows"], // a browser without it moves no line to the next page anyway
  ...["accent-color", "field-sizing", "forced-color-adjust", "overscroll-behavior", "scroll-behavior", "text-wrap"],
  ...["-webkit-tap-highlight-color", "-webkit-touch-callout", "text-size-adjust", "-webkit-text-size-adjust"],
  ...["backdrop", "focus-visible", "marker", "forced-colors", "scrollbar-width", "color-scheme"],
];

const UNITS = {
  container_query_length_units: /\dcq(w|h|i|b|min|max)\b/,
  viewport_percentage_units_dynamic: /\d[dsl]v(w|h|i|b|min|max)\b/,
  lh: /\dr?lh\b/,
};

/** The browsers that lack a feature. A prefixed form counts, as the build adds prefixes. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = (browser) => (it) =>
    !it.flags && Number.parseFloat(String(it.version_added).replace("≤", "")) <= Number(OLDEST[browser]);
  return Object.keys(OLDEST).filter((browser) => ![support[browser]].flat().some(has(browser)));
}

/** Every feature in a tree, with its name. */
function* featuresOf(tree) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name !== "__compat") yield* [[name, feature], ...featuresOf(feature)];
  }
}

const FUNCTIONS = new Map([...featuresOf(css.types)].reverse());
const GLOBALS = { ...api.Window, ...api, ...javascript.builtins };
/** A call's receiver has no known type, so a method is refused only if all of these that have it got it too late. */
const RECEIVERS = [
  ...["Array", "String", "Map", "Set", "Promise", "RegExp", "Number"].map((name) => javascript.builtins[name]),
  ...["Node", "Element", "HTMLElement", "Document", "Navigator", "Crypto", "Blob"].map((name) => api[name]),
  ...["HTMLFormElement", "HTMLInputElement", "URLSearchParams"].map((name) => api[name]),
];

function checkStyles(text, check) {
  const isGuarded = (node) => Boolean(node) && (node.name === "supports" || isGuarded(node.parent));
  const names = (source, pattern) => [...source.matchAll(pattern)].map(([, name]) => name);
  parseStyles(text).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === "atrule") {
      check(node.name, css["at-rules"][node.name]);
      for (const name of names(node.params, /\(([a-z-]+)/g)) check(name, css["at-rules"].media[name]);
      if (/[<>]/.test(node.params)) check(node.params, css["at-rules"].media.range_syntax);
    } else if (node.type === "rule") {
      if (node.parent.type === "rule") check("nesting", css.selectors.nesting);
      for (const name of names(node.selector, /:([a-z-]+)/g)) check(name, css.selectors[name]);
      if (/:nth-[^)]* of /.test(node.selector)) check("nth-child(of)", css.selectors["nth-child"].of_syntax);
    } else if (node.type === "decl" && !OPTIONAL.includes(node.prop) && node.prev()?.prop !== node.prop) {
      const property = css.properties[node.prop];
      const value = node.value.replace(/--[\w-]+|url\(.*?\)|".*?"/g, "");
      check(node.prop, property);
      for (const word of names(value, /([a-z][a-z-]+)/g)) check(`${node.prop}: ${word}`, property?.[word]);
      for (const name of names(value, /([a-z][a-z-]+)\(/g)) check(`${name}()`, FUNCTIONS.get(name));
      for (const [unit, pattern] of Object.entries(UNITS)) if (pattern.test(value)) check(unit, css.types.length[unit]);
    }
  });
}

function checkScript(text, check) {
  walk(parseScript(text, { ecmaVersion: 2022, sourceType: "module" }), (node, _, ancestors) => {
    const isTopLevel = () => !ancestors.some(({ type }) => type.includes("Function"));
    if (node.type === "AwaitExpression" && isTopLevel()) throw new Error("Safari 15 gets a top-level await wrong");
    if (node.type === "StaticBlock") check("static {}", javascript.classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(node.regex?.pattern)) check("(?<=)", javascript.regular_expressions.lookbehind_assertion);
    // The minifier has shortened every name but the globals'.
    if (node.type === "Identifier" && node.name.length > 3) check(node.name, GLOBALS[node.name]);
    if (node.type === "MemberExpression" && !node.computed) {
      const { name } = node.property;
      const owner = node.object.name === "navigator" ? api.Navigator : GLOBALS[node.object.name];
      check(name, owner?.[`${name}_static`] ?? owner?.[name]);
    }
    if (node.type === "CallExpression" && node.callee.type === "MemberExpression" && !node.callee.computed) {
      const { name } = node.callee.property;
      const methods = RECEIVERS.filter((it) => Object.hasOwn(it, name)).map((it) => it[name]);
      if (methods.every((method) => lacking(method).length > 0)) check(name, methods[0]);
    }
  });
}

/** One line for each thing in a file that one of the oldest browsers lacks. */
function faultsOf(file, text) {
  const faults = new Set();
  const check = (name, feature) => {
    const browsers = lacking(feature).map((browser) => `${browser} ${OLDEST[browser]}`);
    const isAllowed = OPTIONAL.includes(name) || POLYFILLED.includes(name);
    if (browsers.length > 0 && !isAllowed) faults.add(`${file}: ${name} is not in ${browsers.join(", ")}`);
  };
  try {
    if (file.endsWith(".css")) checkStyles(text, check);
    if (file.endsWith(".js")) checkScript(text, check);
  } catch (error) {
    faults.add(`${file}: ${error.message}`);
  }
  return [...faults];
}

// A change in the data's layout must not make every file pass.
const TOO_NEW = {
  ".css": ["a:has(b){}", "a{width:1cqw}", "@container (x){}", "a{scale:2}", "a{color:color-mix()}", "a{overflow:clip}"],
  ".js": ["structuredClone(a)", "a.toSpliced()", "AbortSignal.any(a)", "await a", "/(?<=a)/", "navigator.locks"],
};
for (const [kind, samples] of Object.entries(TOO_NEW)) {
  for (const sample of samples) if (faultsOf(kind, sample).length === 0) throw new Error(`${sample} would pass`);
}

const dist = process.argv[2];
const files = readdirSync(dist, { recursive: true }).filter((file) => /\.(css|js)$/.test(file));
if (files.length === 0) throw new Error(`${dist} holds no built client`);
for (const fault of files.flatMap((file) => faultsOf(file, readFileSync(join(dist, file), "utf8")))) {
  console.error(fault);
  process.exitCode = 1;
}
