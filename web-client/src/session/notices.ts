import { effect, signal } from "@preact/signals";
import { language } from "../i18n";
import { learnSite, site } from "../net/site";
import { browserCanPush, notifying, pushed, setNotifying, tabCanNotify } from "../platform/notifications";
import { playerKey } from "./player/keys";
import { lineHealth } from "./player/line";

const subscription = () => import("../net/push");

export type Obstacle = "plainHttp" | "serverOff" | "homeScreen" | "inApp" | "unsupported";

/** What went wrong when this page last tried. */
export const setback = signal<"refused" | "failed" | null>(null);

/** Why no push can reach this device, as far as that is known without trying. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "plainHttp";
  if (site.value && !site.value.push_key) return "serverOff";
  if (browserCanPush) return null;
  // Only an iPhone or iPad has this, and it is false unless the page was opened from the Home Screen.
  if (!("standalone" in navigator) || navigator.standalone) return "unsupported";
  // A browser inside another app has no "Add to Home Screen". Of those, only Google's ends its name as Safari does.
  const { userAgent } = navigator;
  return /Safari\/[\d.]+$/.test(userAgent) && !userAgent.includes(" GSA/") ? "homeScreen" : "inApp";
}

export function canNotify(): boolean {
  return tabCanNotify || obstacle() === null;
}

export async function switchNotices(on: boolean): Promise<void> {
  setback.value = (await setNotifying(on)) ? null : "refused";
  if (!notifying()) await (await subscription()).unsubscribe();
}

/** Keeps the player's notices coming to this device for as long as they want them. */
export function keepNotified(): void {
  effect(() => {
    if (!notifying() || obstacle() || lineHealth.value !== "up") return undefined;
    const serverKey = site.value?.push_key;
    if (!serverKey) return void learnSite();
    // The server writes a notice in the language that it was last told.
    language.value;
    let current = true;
    const settle = (worked: boolean) => {
      if (!current) return;
      pushed.value = worked;
      setback.value = worked ? null : "failed";
    };
    subscription()
      .then(({ subscribe }) => subscribe(serverKey, playerKey.peek()))
      .then(
        () => settle(true),
        () => settle(false),
      );
    return () => {
      current = false;
      pushed.value = false;
    };
  });
}

/** For a room that the player has come to see. */
export function clearNoticesOf(room: string): void {
  if (!notifying() || obstacle()) return;
  subscription().then(
    ({ clearNotices }) => clearNotices(room),
    () => {},
  );
}
