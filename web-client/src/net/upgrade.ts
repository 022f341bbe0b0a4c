import { signal } from "@preact/signals";
import { route } from "../platform/router";
import { api } from "./api";

/** Whether the server now holds another client than this one, whose files it may no longer have. */
async function isOutdated(): Promise<boolean> {
  // It is absent under `vite dev`.
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  const site = await api.site().catch(() => null);
  return build !== undefined && site !== null && site.build !== build;
}

let wouldLoseMatch = false;

/** A match now exists in this page's memory alone, so the page must never load itself anew. */
export function keepThisPage(): void {
  wouldLoseMatch = true;
}

export function takeUpRelease(): void {
  if (navigator.onLine && !wouldLoseMatch) location.reload();
}

export async function reloadIfOutdated(): Promise<void> {
  if (await isOutdated()) takeUpRelease();
}

/** The server is known to have another release. */
export const releaseFound = signal(false);

export async function lookForRelease(): Promise<void> {
  if (!releaseFound.peek() && !document.hidden && (await isOutdated())) releaseFound.value = true;
}

/** A page that stays open for days finds a new release when it is looked at, and takes it up between two screens. */
export function watchForReleases(): void {
  document.addEventListener("visibilitychange", lookForRelease);
  addEventListener("online", lookForRelease);
  route.subscribe(() => releaseFound.peek() && takeUpRelease());
}
