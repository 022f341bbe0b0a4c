import { route } from "../browser/router";
import { isOutdated } from "../connection/upgrade";

let wouldLoseMatch = false;

/** A match now exists in this page's memory alone, so the page must never load itself anew. */
export function keepThisPage(): void {
  wouldLoseMatch = true;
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
    if (found && navigator.onLine && !wouldLoseMatch) location.reload();
  });
}
