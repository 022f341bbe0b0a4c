import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { notifying, pushed, tabCanNotify } from "./notifications";

const given = document.querySelector('meta[property="og:site_name"]')?.getAttribute("content");

/** The name that the host gave this site, or else the program's own in the visitor's language. */
export function siteName(): string {
  return given && given !== "Chautari" ? given : t("site-name");
}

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

/** If the tab is hidden, marks its title and icon, and shows a notification if the player wants them. */
export function callBack(news: string): void {
  if (!document.hidden) return;
  calling.value = news;
  if (!tabCanNotify || !notifying() || pushed.value) return;
  notification?.close();
  notification = new Notification(news, { body: title.value, icon: "icon-192.png" });
  notification.onclick = () => focus();
}
