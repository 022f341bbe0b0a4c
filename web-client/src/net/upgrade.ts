import { route } from "../platform/router";
import { api } from "./api";

/** Whether the server now holds another client than this one, whose files it may no longer have. */
export async function isOutdated(): Promise<boolean> {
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

/** A page that stays open for days finds a new release when it is looked at, and takes it up between two screens. */
export function watchForReleases(onFound: () => void): void {
  let found = false;
  const look = async () => {
    if (found || document.hidden || !(await isOutdated())) return;
    found = true;
    onFound();
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  route.subscribe(() => {
    if (found) takeUpRelease();
  });
}
