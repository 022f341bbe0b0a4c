/**
 * Keeps the app on the device. A page always comes from the server when the server answers, so no release, however
 * broken, can stand in the way of the next. Scripts and styles are named by their content, so releases can't mix.
 */

import { handlePush } from "./push";
import { resubscribe } from "./resubscribe";

declare const self: ServiceWorkerGlobalScope;
/** From `bundling/service-worker.ts`. `entry` is the script that the page starts with. */
declare const RELEASE: { entry: string; files: string[] };

const SCOPE = self.registration.scope;
/** The only language that is downloaded. A page of the first release names none, and gets them all. */
const LANGUAGE = new URL(self.location.href).searchParams.get("language");
/** Two servers under one origin share their caches. */
const FAMILY = `chautari ${SCOPE} `;
const CACHE = FAMILY + RELEASE.entry;
/** How long a poor connection may keep a player from the page that is on the device. */
const PAGE_TIMEOUT_MS = 2_500;
/** Addresses that always go to the server, even when they are opened as a page. */
const NEVER_KEPT = /^(api\/|j\/|healthz)/;

handlePush(self);
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(self.registration, LANGUAGE)));
self.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = url.slice(SCOPE.length);
  if (method !== "GET" || !url.startsWith(SCOPE) || NEVER_KEPT.test(path)) return;
  if (mode === "navigate") event.respondWith(page(event.request));
  else if (path.startsWith("assets/") || RELEASE.files.includes(path)) event.respondWith(file(event.request));
});

function isWanted(path: string): boolean {
  return !LANGUAGE || !path.startsWith("assets/locales/") || path.startsWith(`assets/locales/${LANGUAGE}/`);
}

/** Downloads this release. If that fails, the files so far stay cached for the next try, and the old release stays in use. */
async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (path: string) => {
    const known = path.startsWith("assets/") && (await caches.match(path, { ignoreVary: true }));
    await (known ? cache.put(path, known) : cache.add(path));
  };
  // A few at a time, to leave the connection to the player.
  const waiting = RELEASE.files.filter(isWanted);
  const work = async () => {
    for (let path = waiting.pop(); path; path = waiting.pop()) await keep(path);
  };
  await Promise.all([work(), work(), work()]);
  await keepShell(await fetch(SCOPE));
}

/** The one page that stands for every address. */
async function keepShell(shell: Response): Promise<void> {
  if (!(await shell.clone().text()).includes(RELEASE.entry)) throw new Error("the server has another release by now");
  await (await caches.open(CACHE)).put(SCOPE, shell);
}

/** Keeps the last whole release before this one, for the pages that still run it. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  const shells = await Promise.all(others.map((cacheName) => caches.match(SCOPE, { cacheName, ignoreVary: true })));
  const previous = others.filter((_, index) => shells[index]).pop();
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

/** Browsers may lose their caches, or refuse to open them. */
function kept(request: RequestInfo, cacheName?: string): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function file(request: Request): Promise<Response> {
  return (await kept(request, CACHE)) ?? (await kept(request)) ?? fetch(request);
}

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const answer = await Promise.race([
    fresh.catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, null)),
  ]);
  // A proxy answers with a 502 or so for a server that is down.
  if (!answer || answer.status >= 500) return (await kept(SCOPE, CACHE)) ?? fresh;
  // The page also holds the host's settings, which may change within a release.
  if (request.url === SCOPE) keepShell(answer.clone()).catch(() => {});
  return answer;
}
