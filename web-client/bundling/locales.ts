/** Gives the client the Fluent files of `locales/`, split by language and file, and the types of their keys. */

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import * as Fluent from "@fluent/syntax";
import { normalizePath, type Plugin, type Rolldown } from "vite";

const here = (path: string) => normalizePath(fileURLToPath(new URL(path, import.meta.url)));

export const LOCALES = here("../../locales");
const RUNTIME = here("../src/i18n.ts");
const TYPES = here("../locales.d.ts");
const INDEX = "chautari-locales";
/** The module of one language's file. */
const STRINGS = /^\0?chautari-locales\/(\w+)\/([\w-]+)$/;

/** English first. */
export function languages(folder = LOCALES): string[] {
  const tags = readdirSync(folder, { withFileTypes: true }).flatMap((it) => (it.isDirectory() ? it.name : []));
  return ["en", ...tags.filter((tag) => tag !== "en").sort()];
}

/** The names of a language's Fluent files, without the extension. */
export function filesOf(language: string, folder = LOCALES): string[] {
  return readdirSync(join(folder, language)).flatMap((name) => (name.endsWith(".ftl") ? basename(name, ".ftl") : []));
}

/** A file that is not translated yet has none. */
function entriesOf(language: string, file: string, folder = LOCALES): Fluent.Entry[] {
  const path = join(folder, language, `${file}.ftl`);
  // Windows editors begin a file with a byte order mark.
  const source = existsSync(path) ? readFileSync(path, "utf8").replace(/^\uFEFF/, "") : "";
  return Fluent.parse(source.replaceAll("\r\n", "\n"), { withSpans: false }).body;
}

export function messagesOf(language: string, file: string, folder = LOCALES): Map<string, Fluent.Message> {
  const messages = entriesOf(language, file, folder).filter((entry) => entry instanceof Fluent.Message);
  return new Map(messages.map((message) => [message.id.name, message]));
}

/** The language's own strings, and the English ones that it lacks. Comments are left out. */
export function sourcesOf(language: string, file: string, folder = LOCALES): [own: string, english: string] {
  const own = entriesOf(language, file, folder).filter(
    (it) => it instanceof Fluent.Message || it instanceof Fluent.Term,
  );
  const translated = new Set(own.map(({ id }) => id.name));
  const lacking = [...messagesOf("en", file, folder).values()].filter(({ id }) => !translated.has(id.name));
  const write = (entries: typeof own) =>
    Fluent.serialize(new Fluent.Resource(entries.map((entry) => Object.assign(entry, { comment: null }))), {});
  return [write(own), write(lacking)];
}

const PLURAL_FORM = /^(\d+|zero|one|two|few|many|other)$/;

/** The TypeScript type of each placeholder of a message, and the placeholders that it shows. */
class Placeholders extends Fluent.Visitor {
  readonly types = new Map<string, string>();
  readonly shown = new Set<string>();

  constructor(message: Fluent.Message) {
    super();
    this.visit(message);
  }

  visitVariableReference({ id: { name } }: Fluent.VariableReference): void {
    this.shown.add(name);
    if (!this.types.has(name)) this.types.set(name, "string | number");
  }

  visitSelectExpression({ selector, variants }: Fluent.SelectExpression): void {
    if (selector instanceof Fluent.VariableReference) {
      const cases = variants.map(({ key }) => (key instanceof Fluent.Identifier ? key.name : key.value));
      const isNumber = cases.every((it) => PLURAL_FORM.test(it));
      this.types.set(selector.id.name, isNumber ? "number" : cases.map((it) => `"${it}"`).join(" | "));
    }
    for (const variant of variants) this.visit(variant);
  }
}

/** What is wrong in a language's folder. A string that is merely missing is no fault. */
export function faultsOf(language: string, folder = LOCALES): string[] {
  const {
    name,
    digits,
    suffixes = {},
  } = JSON.parse(readFileSync(join(folder, language, "language.json"), "utf8").trim());
  const faults: string[] = [];
  if (!/^[a-z]{2,3}$/.test(language)) faults.push("the folder's name must be two or three small letters");
  if (!name) faults.push("language.json needs a name");
  if (digits && digits.length !== 10) faults.push("language.json needs ten digits, from zero to nine");
  const functions = Object.fromEntries(Object.keys(suffixes).map((it) => [it, String]));

  for (const file of filesOf(language, folder)) {
    const report = (fault: string) => faults.push(`${file}.ftl: ${fault}`);
    const english = messagesOf("en", file, folder);
    const bundle = new FluentBundle(language, { functions });
    bundle.addResource(new FluentResource(sourcesOf(language, file, folder)[0]));
    const seen = new Set<string>();
    for (const entry of entriesOf(language, file, folder)) {
      if (entry instanceof Fluent.Junk)
        report(`"${entry.content.trim()}" can't be read: ${entry.annotations[0]?.message}`);
      if (!(entry instanceof Fluent.Message)) continue;
      const key = entry.id.name;
      const original = english.get(key);
      if (seen.has(key)) report(`${key} is there twice`);
      else if (original) differences(entry, original, bundle).forEach(report);
      else report(`${key} is not in the English file`);
      seen.add(key);
    }
  }
  return faults;
}

function differences(message: Fluent.Message, english: Fluent.Message, bundle: FluentBundle): string[] {
  const key = message.id.name;
  const [own, wanted] = [new Placeholders(message), new Placeholders(english)];
  const unknown = [...own.types.keys()].filter((name) => !wanted.types.has(name));
  const lacking = [...wanted.shown].filter((name) => !own.types.has(name));
  const errors: Error[] = [];
  const samples = Object.fromEntries([...own.types.keys()].map((name) => [name, 2]));
  bundle.formatPattern(bundle.getMessage(key)?.value ?? "", samples, errors);
  const shape = ({ value }: Fluent.Message) =>
    value?.elements.map((it) => (it instanceof Fluent.TextElement ? it.value.replace(/[^\n|]/g, "") : "")).join("");
  return [
    ...unknown.map((name) => `${key} has $${name}, which the English lacks`),
    ...lacking.map((name) => `${key} lacks $${name}`),
    ...errors.map((error) => `${key}: ${error.message}`),
    ...(shape(message) === shape(english) ? [] : [`${key} must keep the lines of the English, and each "|"`]),
  ];
}

/** A quoted key, in which `${…}` or Rust's `{…}` stands for any one part between hyphens. */
const QUOTED_KEY = /(?<!class=\{?)["`]([a-z]\w*-(?:[\w-]|\$?\{[^}]*\})+)(?=["`])/g;

/** Those of `keys` that a piece of TypeScript or Rust names. */
export function keysNamedIn(code: string, keys: Iterable<string>): string[] {
  const patterns = [...code.matchAll(QUOTED_KEY)].map(([, key = ""]) => key.replace(/\$?\{[^}]*\}/g, "\\w+"));
  const named = RegExp(`^(${patterns.join("|")})$`);
  return [...keys].filter((key) => named.test(key));
}

const clientFiles = () => filesOf("en").filter((file) => file !== "server");

function declarations(): string {
  const messages = clientFiles().flatMap((file) => [...messagesOf("en", file)]);
  const lines = messages.map(([key, message]) => {
    const fields = [...new Placeholders(message).types].map(([name, type]) => `${name}: ${type}`);
    return `    "${key}": ${fields.length > 0 ? `{ ${fields.join("; ")} }` : "unknown"};`;
  });
  return `// Generated from locales/en by \`npm run types\`.
declare module "${INDEX}" {
  interface Language {
    name: string;
    digits?: string;
    suffixes?: Record<string, [ending: string, suffix: string][]>;
    files: Record<string, () => Promise<{ default: [own: string, english: string] }>>;
  }
  export const LANGUAGES: Record<string, Language>;
  export interface Messages {
${lines.join("\n")}
  }
}
`;
}

function indexModule(): string {
  const entries = languages().map((tag) => {
    const settings = readFileSync(join(LOCALES, tag, "language.json"), "utf8").trim();
    const files = clientFiles().map((file) => `"${file}": () => import("${INDEX}/${tag}/${file}")`);
    return `${tag}: { ...${settings}, files: { ${files.join(", ")} } }`;
  });
  return `export const LANGUAGES = { ${entries.join(", ")} };`;
}

/** A folder for each language, by which the service worker tells them apart. */
export function chunkFileNames({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const [, language, file] = facadeModuleId?.match(STRINGS) ?? [];
  return language ? `assets/locales/${language}/${file}-[hash].js` : "assets/[name]-[hash].js";
}

/** The files of strings that each module needs. */
const needs = new Map<string, string[]>();

/** The chunks of strings that a chunk needs in a language. */
export function stringsFor(chunk: Rolldown.OutputChunk, language: string, chunks: Rolldown.OutputChunk[]) {
  const ids = chunk.moduleIds.flatMap((id) => needs.get(id) ?? []).map((file) => `\0${INDEX}/${language}/${file}`);
  return chunks.filter(({ facadeModuleId }) => ids.includes(facadeModuleId ?? ""));
}

export function locales(): Plugin {
  let keysByFile: [file: string, keys: string[]][] = [];
  function readEnglish(): void {
    keysByFile = clientFiles().map((file) => [file, [...messagesOf("en", file).keys()]]);
    writeFileSync(TYPES, declarations());
  }
  return {
    name: "locales",
    enforce: "pre",
    configResolved: readEnglish,
    watchChange: (id) => void (id.endsWith(".ftl") && readEnglish()),
    resolveId: { filter: { id: /^chautari-locales/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0chautari-locales/ },
      handler(id) {
        const [, language, file] = id.match(STRINGS) ?? [];
        if (!language || !file) return indexModule();
        for (const tag of ["en", language]) this.addWatchFile(join(LOCALES, tag, `${file}.ftl`));
        return `export default ${JSON.stringify(sourcesOf(language, file))};`;
      },
    },
    transform: {
      filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /\/node_modules\// } },
      handler(code, id) {
        const files = keysByFile.filter(([, keys]) => keysNamedIn(code, keys).length > 0).map(([file]) => file);
        if (files.length === 0) return null;
        needs.set(id, files);
        const call = `needStrings(${files.map((file) => `"${file}"`).join(", ")});`;
        return { code: `${code}\nimport { needStrings } from ${JSON.stringify(RUNTIME)};\n${call}`, map: null };
      },
    },
  };
}
