import { signal } from "@preact/signals";
import { stored } from "./storage";

const exist = isSecureContext && "Notification" in window;

export const browserCanPush = exist && "serviceWorker" in navigator && "PushManager" in window;

/** Phones freeze a hidden tab, and its socket with it, so there only a push would ever come. */
export const tabCanNotify = exist && !matchMedia("(pointer: coarse)").matches;

/** The server sends this player's notices, so the tab must not repeat them. */
export const pushed = signal(false);

const wanted = stored("notify", false);

export function notifying(): boolean {
  return wanted.value && exist && Notification.permission === "granted";
}

/** Gives false if the browser refuses. Call it from a tap, as browsers ask for permission only then. */
export async function setNotifying(on: boolean): Promise<boolean> {
  const allowed = !on || (await Notification.requestPermission()) === "granted";
  wanted.set(on && allowed);
  return allowed;
}
