import { watchForReleases } from "./release";

/** The first screen, and the board that follows it, have the connection to themselves for this long. */
const HEAD_START_MS = 2_000;

async function prepare(): Promise<void> {
  // There is none on plain http. Registering again is how a browser is made to look for a new release.
  await (await navigator.serviceWorker?.register("sw.js"))?.update();
}

/** Gets all that play without a network needs, and tries again whenever the network comes back. */
export function prepareForOffline(): void {
  if (import.meta.env.DEV) return;
  const attempt = () => prepare().catch(() => {});
  setTimeout(attempt, HEAD_START_MS);
  addEventListener("online", attempt);
  watchForReleases(attempt);
}
