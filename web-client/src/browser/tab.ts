import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { siteName } from "./site";
import { stored } from "./storage";

const title = signal(document.title);
const calling = signal<string | null>(null);
let notification: Notification | undefined;

effect(() => {
  document.title = calling.value ? `● ${calling.value} · ${title.value}` : title.value;
  document.querySelector('link[rel="icon"]')?.setAttribute("href", calling.value ? "icon-calling.svg" : "icon.svg");
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  calling.value = null;
  notification?.close();
});

export function useTitle(subject?: string): void {
  const text = subject ? `${subject} · ${siteName()}` : siteName();
  useLayoutEffect(() => {
    title.value = text;
  }, [text]);
}

/** Phones freeze a hidden tab, and its socket with it, so there a notification would never come. */
export const canNotify = isSecureContext && "Notification" in window && !matchMedia("(pointer: coarse)").matches;

const notify = stored("notify", false);

export function notifying(): boolean {
  return canNotify && notify.value && Notification.permission === "granted";
}

/** Gives false if the browser refuses. */
export async function setNotifying(wanted: boolean): Promise<boolean> {
  const allowed = !wanted || (await Notification.requestPermission()) === "granted";
  notify.set(wanted && allowed);
  return allowed;
}

/** Calls the player back, if the tab is hidden. */
export function callBack(news: string): void {
  if (!document.hidden) return;
  calling.value = news;
  if (!notifying()) return;
  notification?.close();
  notification = new Notification(news, { body: title.value, icon: "icon-192.png" });
  notification.onclick = () => focus();
}
