/** Gets the device ready for the next visit, and for play without a network. */

import { computed, effect, signal } from "@preact/signals";
import { GAMES } from "../games";
import { language } from "../i18n";
import { lookForRelease, releaseFound } from "../net/upgrade";
import { route } from "../platform/router";
import { visible } from "../platform/visibility";
import { AHEAD, cacheName, fetchShell, kept } from "../service-worker/releases";
import { hasEngineFiles } from "../session/engine";
import { isLocal } from "../session/ids";

/** Fetching ahead begins once the page has downloaded nothing for this long. */
const QUIET_MS = 1_500;
const LONGEST_WAIT_MS = 15_000;
/** A browser opens six connections, so this leaves two for what the player asks for. */
const AT_ONCE = 4;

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

/** Only pages from which one plays alone fetch ahead. A match with other people needs the connection for itself. */
const mayFetchAhead = computed(() => {
  const [first, second = ""] = route.value.segments;
  const isGamesPage = GAMES.some(({ path }) => path === first) && second !== "anyone";
  const playsAlone = first === undefined || first === "progress" || isGamesPage || (first === "r" && isLocal(second));
  return playsAlone && visible.value && !(navigator as { connection?: { saveData: boolean } }).connection?.saveData;
});

/** Returns once the newest worker is in charge, as in Chrome a request during the change can leave it stuck. */
async function installWorker(tag: string): Promise<void> {
  if (!navigator.serviceWorker) return;
  // This page may have started from the device.
  if (navigator.serviceWorker.controller) await lookForRelease();
  // The worker tells the server this language when it renews the subscription to pushes.
  const registration = await navigator.serviceWorker.register(`sw.js?language=${tag}`);
  if (releaseFound.peek()) await registration.update();
  // A request during the change leaves Chrome's new worker waiting, and a navigation in that state can hang.
  registration.waiting?.postMessage("take over");
  const newest = registration.installing ?? registration.waiting;
  while (newest && newest.state !== "activated" && newest.state !== "redundant") {
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Plain http has no service worker, but the browser's own cache lets an open page play on. */
async function keepRelease(tag: string, signal: AbortSignal): Promise<void> {
  const files: string[] = await (await fetch("files.json", { signal })).json();
  const [site, entry = ""] = [document.baseURI, files[0]];
  const cache = navigator.serviceWorker ? await caches.open(cacheName(site, entry)) : null;

  async function keep(file: string): Promise<void> {
    if (await cache?.match(file, { ignoreVary: true })) return;
    const earlier = cache && file.startsWith("assets/") && (await kept(file));
    // The coach's weights are large, so only a device that has used them keeps them.
    if (!earlier && file.endsWith(".bin")) return;
    const response = earlier || (await fetch(file, { signal, cache: AHEAD }));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await (cache ? cache.put(file, response) : response.blob());
  }
  const waiting = files.filter((file) => file.split("assets/locales/")[1]?.startsWith(`${tag}/`) ?? true);
  const work = async () => {
    for (let file = waiting.shift(); file; file = waiting.shift()) await keep(file);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  hasEngineFiles.set(true);
  const shell = cache && (await fetchShell(site, entry));
  if (shell) await cache.put(site, shell);
}

/** Each step is taken again whenever the network comes back, the language changes or there is a new release. */
export function prepareForOffline(): void {
  if (import.meta.env.DEV) return;
  const reconnections = signal(0);
  addEventListener("online", () => reconnections.value++);
  let done = "";
  effect(() => {
    const [tag, mayFetch] = [language.value, mayFetchAhead.value];
    const task = [tag, reconnections.value, releaseFound.value].join();
    if (done === task) return undefined;
    done = "";
    const stopped = new AbortController();
    const prepare = async () => {
      await quiet();
      if (stopped.signal.aborted) return;
      await installWorker(tag);
      if (!mayFetch) return;
      await keepRelease(tag, stopped.signal);
      done = task;
    };
    prepare().catch(() => {});
    return () => stopped.abort();
  });
}
