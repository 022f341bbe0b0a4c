import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { language } from "../i18n";
import { site } from "../net/site";
import { browserCanPush, notifying, pushed, setNotifying, tabCanNotify } from "../platform/notifications";
import { visible } from "../platform/visibility";
import { matchOf } from "./matches";
import { type HeldSeat, heldSeats } from "./seats";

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

/** A second seat is someone else's, and their notices must go on reaching them. */
function wantsNotices(held: HeldSeat): boolean {
  return !held.second && matchOf(held)?.opponent === "friend";
}

export async function switchNotices(on: boolean): Promise<void> {
  setback.value = (await setNotifying(on)) ? null : "refused";
  const { subscribe, unsubscribe } = await subscription();
  if (!notifying()) return unsubscribe();
  const key = site.value?.push_key;
  if (!key || obstacle()) return;
  const underway = heldSeats.value.filter(
    (held) => held.listed && wantsNotices(held) && matchOf(held)?.status !== "over",
  );
  // A room that misses this is subscribed when it is next opened.
  for (const held of underway) await subscribe(key, held).catch(() => {});
}

/** Keeps the open room's notices coming to this device, and clears those that the player has come to see. */
export function useNotices(held: HeldSeat | undefined, connected: boolean): void {
  const key = held && wantsNotices(held) && connected && notifying() && !obstacle() && site.value?.push_key;
  useEffect(() => {
    if (!key) return;
    let current = true;
    const settle = (worked: boolean) => {
      if (!current) return;
      pushed.value = worked;
      setback.value = worked ? null : "failed";
    };
    subscription()
      .then(({ subscribe }) => subscribe(key, held))
      .then(
        () => settle(true),
        () => settle(false),
      );
    return () => {
      current = false;
      pushed.value = false;
    };
  }, [key, held?.token, language.value]);

  useEffect(() => {
    if (!key || !visible.value) return;
    subscription().then(
      ({ clearNotices }) => clearNotices(held.room),
      () => {},
    );
  }, [key, visible.value]);
}
