/** The worker that tells the site's host of a report. Its scope is `api/admin/`, so it controls no page. */

import type { Site } from "../wire";

declare const self: ServiceWorkerGlobalScope;

const SITE = new URL("./", self.location.href).href;

async function openAdminPage(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.startsWith(`${SITE}admin`));
  await (tab ? tab.focus() : self.clients.openWindow(`${SITE}admin`));
}

/** A browser may replace its subscription, and the host may not open the page for months. */
async function subscribeAgain(): Promise<void> {
  const { push_key }: Site = await (await fetch(`${SITE}api/site`)).json();
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  const subscription = await self.registration.pushManager.subscribe(options);
  await fetch(`${SITE}api/admin/push`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ subscription, language: navigator.language }),
  });
}

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body }: { title: string; body: string } = event.data.json();
  const options = { body, tag: "report", renotify: true, icon: "icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openAdminPage());
});
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));
