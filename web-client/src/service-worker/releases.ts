/**
 * How releases are stored, for the worker and the page alike. Each has a cache, named by the script that it starts
 * with. The cache has a page under the site's own address only once it has every file for play without a network.
 */

/** Two sites under one origin share their caches, so the name has the site's address too. */
export function cacheName(site: string, entry: string): string {
  return `chautari ${site} ${entry}`;
}

/** The one page that stands for every address. Null if the server has another release by now. */
export async function fetchShell(site: string, entry: string): Promise<Response | null> {
  // Unlike the home page, this one names no file that some screens do without.
  const shell = await fetch(`${site}about`);
  if (isOutage(shell)) throw new Error(shell.statusText);
  return (await shell.clone().text()).includes(entry) ? shell : null;
}

/** A proxy answers with a 502 or so for a server that is down. */
export function isOutage({ status }: Response): boolean {
  return status >= 500;
}

/** From the named cache, or else from any. Browsers may lose their caches, or refuse to open them. */
export function kept(request: RequestInfo, cacheName?: string): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * Of these releases, the one to play without a network: `own` if it is whole, and else the newest that is. `own` is not
 * the newest once the host has gone back from a broken one.
 */
export async function wholeRelease(site: string, names: string[], own?: string): Promise<string | undefined> {
  const shells = await Promise.all(names.map((name) => kept(site, name)));
  const whole = names.filter((_, index) => shells[index]);
  return whole.find((name) => name === own) ?? whole.pop();
}

/** The cache mode that marks a request as the page's fetching ahead. */
export const AHEAD: RequestCache = "force-cache";
