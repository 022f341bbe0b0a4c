import { batch, signal } from "@preact/signals";

/** Each language under its own name for itself. */
export const LANGUAGES = { en: "English", ne: "नेपाली", hy: "Հայերեն", ru: "Русский" } as const;
export type Language = keyof typeof LANGUAGES;

export const language = signal<Language>("en");

/** Fetches one catalogue's strings, and gives back the step that puts them in use. */
type Fetcher = (wanted: Language) => Promise<() => void>;

const fetchers: Fetcher[] = [];

/**
 * A set of strings, of which only the language in use is ever downloaded. Call the result to read them: a component
 * that does so is redrawn when the language changes. They are not there yet while modules are being evaluated.
 */
export function catalogue<Strings>(files: Record<Language, () => Promise<{ default: Strings }>>): () => Strings {
  const strings = signal<Strings>();
  fetchers.push(async (wanted) => {
    const file = await files[wanted]();
    return () => {
      strings.value = file.default;
    };
  });
  return () => {
    if (strings.value === undefined) throw new Error("a catalogue was read before loadStrings()");
    return strings.value;
  };
}

let latest = language.value;

/** Fills every catalogue imported so far, all at one moment, so that no page is ever in two languages. */
export async function loadStrings(wanted: Language = latest): Promise<void> {
  latest = wanted;
  const steps = await Promise.all(fetchers.map((fetcher) => fetcher(wanted)));
  if (wanted !== latest) return loadStrings();
  batch(() => {
    for (const step of steps) step();
    language.value = wanted;
  });
}
