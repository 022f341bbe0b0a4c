import { startEngine } from "./engine";
import { watchForReleases } from "./release";

/** The first screen, and the board that follows it, have the connection to themselves for this long. */
const HEAD_START_MS = 2_000;

/** Plain http has no service workers, but the browser's own cache lets an open page play on. */
async function fillCache(): Promise<void> {
  const files: string[] = await (await fetch("files.json")).json();
  for (const file of files) await (await fetch(file)).blob();
}

async function prepare(): Promise<void> {
  // First, so that nothing is missing by the time that the engine is known to be here.
  if ("WebAssembly" in window) await import("../session/local/match").catch(() => {});
  const runs = await startEngine();
  if (import.meta.env.DEV) return;
  // Registering again is how a browser is made to look for a new release.
  if (navigator.serviceWorker) await (await navigator.serviceWorker.register("sw.js")).update();
  else if (runs) await fillCache();
}

/** Gets all that play without a network needs, and tries again whenever the network comes back. */
export function prepareForOffline(): void {
  const attempt = () => prepare().catch(() => {});
  setTimeout(attempt, HEAD_START_MS);
  addEventListener("online", attempt);
  watchForReleases(attempt);
}
