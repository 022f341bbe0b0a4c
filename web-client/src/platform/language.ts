import { LANGUAGES, language, loadStrings } from "../i18n";
import { stored } from "./storage";

export const chosenLanguage = stored("language", "");

export async function switchLanguage(tag: string): Promise<void> {
  await loadStrings(tag);
  document.documentElement.lang = language.value;
}

/** The language that the service worker keeps on this device. */
function offlineLanguage(): string | null {
  const worker = navigator.serviceWorker?.controller;
  return worker ? new URL(worker.scriptURL).searchParams.get("language") : null;
}

export async function speakPreferredLanguage(): Promise<void> {
  const tags = [chosenLanguage.value, ...navigator.languages].map((tag) => tag.replace(/-.*/, "").toLowerCase());
  await switchLanguage(tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en").catch((error) => {
    // The browser's language may have been changed while there was no network.
    const kept = offlineLanguage();
    if (!kept) throw error;
    return switchLanguage(kept);
  });
}

// A choice made in another tab. `chosenLanguage` has heard of it first.
addEventListener("storage", ({ key }) => key?.endsWith(".language") && speakPreferredLanguage().catch(() => {}));
