import { stored } from "../browser/storage";
import { LANGUAGES, type Language, language, loadStrings } from "./catalogue";

const chosen = stored("language", "");

function isLanguage(tag: string): tag is Language {
  return Object.hasOwn(LANGUAGES, tag);
}

export async function speakPreferredLanguage(): Promise<void> {
  const wanted = [chosen.value, ...navigator.languages].map((tag) => tag.replace(/-.*/, "").toLowerCase());
  await loadStrings(wanted.find(isLanguage) ?? "en");
  document.documentElement.lang = language.value;
}

export function chooseLanguage(tag: string): Promise<void> {
  chosen.set(tag);
  return speakPreferredLanguage();
}

// A choice made in another tab. `chosen` has heard of it first.
addEventListener("storage", ({ key }) => key?.endsWith(".language") && speakPreferredLanguage().catch(() => {}));
