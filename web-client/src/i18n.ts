/** The strings of `locales/`, in the player's language. `bundling/locales.ts` provides the files and their types. */

import { FluentBundle, type FluentFunction, FluentNumber, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { LANGUAGES, type Messages } from "chautari-locales";

export { LANGUAGES };

const LATIN_DIGITS = "0123456789";

/** The tag of the language in use. A component that shows a string is redrawn when it changes. */
export const language = signal("en");

/** A number in the language's digits. Never for a coordinate or a clock, which keep Latin digits in every language. */
export function numeral(number: number | string): string {
  const digits = LANGUAGES[language.value]?.digits ?? LATIN_DIGITS;
  return String(number).replace(/\d/g, (digit) => digits.charAt(Number(digit)));
}

/** Reads the digits of every language, as a keyboard may be set to another one than the page. */
export function latinDigits(text: string): string {
  const digits = Object.values(LANGUAGES).flatMap((it) => [...(it.digits ?? "")]);
  return text.replace(/\p{Nd}/gu, (digit) => (digits.includes(digit) ? String(digits.indexOf(digit) % 10) : digit));
}

/** Fluent's own numbers would be grouped, and have whichever digits the browser knows for the language. */
class Numeral extends FluentNumber {
  override toString(): string {
    return numeral(this.value);
  }
}

/** A language's own strings, and then the English ones that it lacks, which need English plural rules. */
type Bundles = [own: FluentBundle, english: FluentBundle];

const bundles = new Map<string, Bundles>();

function bundleFor(tag: string): FluentBundle {
  const functions: Record<string, FluentFunction> = {};
  for (const [name, rules] of Object.entries(LANGUAGES[tag]?.suffixes ?? {})) {
    functions[name] = ([word]) => word + (rules.find(([ending]) => RegExp(ending, "u").test(`${word}`))?.[1] ?? "");
  }
  // Isolation marks would get into titles, copied text and what a screen reader is given.
  return new FluentBundle(tag, { functions, useIsolating: false });
}

const neededFiles = new Set<string>();
const loadedFiles = new Set<string>();

/** The build calls this in each module, with the files that hold the keys which the module names. */
export function needStrings(...files: string[]): void {
  for (const file of files) neededFiles.add(file);
}

async function loadFile(tag: string, file: string): Promise<void> {
  if (loadedFiles.has(`${tag}/${file}`)) return;
  const sources = (await LANGUAGES[tag]?.files[file]?.())?.default ?? [];
  const pair = bundles.get(tag) ?? [bundleFor(tag), bundleFor("en")];
  for (const [index, source] of sources.entries()) pair[index]?.addResource(new FluentResource(source));
  bundles.set(tag, pair);
  loadedFiles.add(`${tag}/${file}`);
}

let latestWanted = language.value;

/** Downloads what the modules imported so far need, and only then changes language, so that no page is in two. */
export async function loadStrings(wanted: string = latestWanted): Promise<void> {
  latestWanted = wanted;
  try {
    await Promise.all([...neededFiles].map((file) => loadFile(wanted, file)));
  } catch (error) {
    if (wanted === latestWanted) latestWanted = language.value;
    throw error;
  }
  if (wanted !== latestWanted) return loadStrings();
  language.value = wanted;
}

function format(key: string, placeholders: Record<string, string | number> = {}): string | undefined {
  const bundle = bundles.get(language.value)?.find((it) => it.hasMessage(key));
  const pattern = bundle?.getMessage(key)?.value;
  if (!bundle || !pattern) return undefined;
  const values = Object.entries(placeholders).map(([name, it]) => [
    name,
    typeof it === "number" ? new Numeral(it) : it,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}

type Key = keyof Messages;

/** A key that may be one of several needs the placeholders of them all. */
type Placeholders<K extends Key> = (K extends Key ? (it: Messages[K]) => void : never) extends (it: infer All) => void
  ? unknown extends All
    ? []
    : [placeholders: All]
  : never;

/** The string with this key in `locales/`. Strings are not there yet while modules are being evaluated. */
export function t<K extends Key>(key: K, ...placeholders: Placeholders<K>): string;
export function t(key: string, placeholders?: Record<string, string | number>): string {
  const text = format(key, placeholders);
  if (text === undefined) throw new Error(`the string ${key} was read before loadStrings()`);
  return text;
}

/** For a key that is made from the server's answer, and may have no string. */
t.optional = (key: string): string | null => format(key) ?? null;

type PlainKey = { [K in Key]: unknown extends Messages[K] ? K : never }[Key];

/** A string that has a paragraph, or an item of a list, on each line. */
t.lines = (key: PlainKey): string[] => t(key).split("\n");

/** A string that has a row of a table on each line. */
t.rows = (key: PlainKey): string[][] => t.lines(key).map((line) => line.split("|").map((cell) => cell.trim()));

/** The placeholders of a sentence that is worded differently when it is about the reader, whose name is null. */
export function person(name: string | null): { who: "you" | "other"; name: string } {
  return { who: name === null ? "you" : "other", name: name ?? "" };
}
