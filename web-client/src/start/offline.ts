import { language } from "../i18n";
import { watchForReleases } from "../net/upgrade";
import { startEngine } from "../session/engine";

/** The first screen, and the board that follows it, have the connection until it has been quiet for this long. */
const QUIET_MS = 1_500;
const LONGEST_WAIT_MS = 15_000;

function quiet(): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      downloads.disconnect();
      resolve();
    };
    let timer = setTimeout(done, QUIET_MS);
    const downloads = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(done, QUIET_MS);
    });
    downloads.observe({ type: "resource" });
    setTimeout(done, LONGEST_WAIT_MS);
  });
}

/** Plain http has no service workers, but the browser's own cache lets an open page play on. */
async function fillCache(): Promise<void> {
  const files: string[] = await (await fetch("files.json")).json();
  const wanted = files.filter((file) => file.split("assets/locales/")[1]?.startsWith(`${language.value}/`) ?? true);
  for (const file of wanted) await (await fetch(file)).blob();
}

async function prepare(): Promise<void> {
  // First, so that nothing is missing by the time that the engine is known to be here.
  if ("WebAssembly" in window) await import("../session/local/match").catch(() => {});
  const runs = await startEngine();
  if (import.meta.env.DEV) return;
  // Registering again makes the browser look for a new release, and a new address makes it install the worker anew.
  const worker = `sw.js?language=${language.value}`;
  if (navigator.serviceWorker) await (await navigator.serviceWorker.register(worker)).update();
  else if (runs) await fillCache();
}

/** Gets all that play without a network needs, and again whenever the network comes back or the language changes. */
export function prepareForOffline(): void {
  const attempt = () => prepare().catch(() => {});
  void quiet().then(() => language.subscribe(attempt));
  addEventListener("online", attempt);
  watchForReleases(attempt);
}
