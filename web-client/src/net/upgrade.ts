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
