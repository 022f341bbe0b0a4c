/**
 * Starts the app from the device. A reload always asks the server, and so does every visit once the server is known to
 * have another release, so a broken one can't stand in the way of the next. It downloads no file by itself: that is
 * for `start/offline.ts`, which knows when the player can spare the connection.
 */

import { handlePush } from "./push";
import { AHEAD, cacheName, fetchShell, isOutage, kept, wholeRelease } from "./releases";
import { resubscribe } from "./resubscribe";

declare const self: ServiceWorkerGlobalScope;
/** The script that this release's page starts with, from `bundling/service-worker.ts`. */
declare const ENTRY: string;

const SCOPE = self.registration.scope;
const LANGUAGE = new URL(self.location.href).searchParams.get("language");
const CACHE = cacheName(SCOPE, ENTRY);
/** Holds the page to start with, for as long as this release is the server's. */
const START = `${SCOPE}?start`;
/** How long a poor connection may keep a player from the page that is on the device. */
const PAGE_TIMEOUT_MS = 2_500;
/** Addresses that always go to the server, even when they are opened as a page. */
const NEVER_KEPT = /^(admin|api\/|embed\/|healthz|j\/|[^?#]*\.\w+($|\?))/;
const FILES = /^(assets\/|icon[\w-]*\.svg$)/;

handlePush(self);
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(self.registration, LANGUAGE)));
self.addEventListener("install", (event) => event.waitUntil(renewStart().then(() => self.skipWaiting())));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length);
  if (FILES.test(path)) event.respondWith(file(event));
  else if (mode === "navigate" && !NEVER_KEPT.test(path)) event.respondWith(page(event));
});

/** The page also holds the host's settings, which may change within a release. */
async function renewStart(): Promise<void> {
  const [cache, shell] = await Promise.all([caches.open(CACHE), fetchShell(SCOPE, ENTRY)]);
  await (shell ? cache.put(START, shell) : cache.delete(START));
}

async function releases(): Promise<string[]> {
  return (await caches.keys().catch(() => [])).filter((name) => name.startsWith(cacheName(SCOPE, "")));
}

/** The last whole one stays, for play without a network until this one is whole, and for the pages that still run it. */
async function dropOldReleases(): Promise<void> {
  const others = (await releases()).filter((name) => name !== CACHE);
  const previous = await wholeRelease(SCOPE, others);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

async function file(event: FetchEvent): Promise<Response> {
  const { request } = event;
  // Scripts and styles are named by their content, so any release's copy will do.
  const known = await kept(request, request.url.startsWith(`${SCOPE}assets/`) ? undefined : CACHE);
  if (known) return known;
  const answer = await fetch(request);
  // The page stores what it fetches ahead. A copy taken here would go on downloading when the page has stopped.
  if (answer.ok && request.cache !== AHEAD) {
    const copy = answer.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)));
  }
  return answer;
}

async function page(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const [start, whole] = await Promise.all([
    kept(START, CACHE),
    releases().then((names) => wholeRelease(SCOPE, names, CACHE)),
  ]);
  event.waitUntil(renewStart().catch(() => {}));
  const isReload = request.cache === "no-cache" || request.cache === "reload";
  // While only an earlier release is whole, it takes the server's answer to tell which of the two can run.
  if (start && !isReload && (whole ?? CACHE) === CACHE) return start;

  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, null));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  if (answer && !isOutage(answer)) return answer;
  return (whole ? await kept(SCOPE, whole) : start) ?? fresh;
}
