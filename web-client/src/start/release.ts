import { isOutdated, takeUpRelease } from "../net/upgrade";
import { route } from "../platform/router";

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
