/** What the server sends, in the player's language. */
interface Notice {
  room: string;
  title: string;
  body: string;
}

/** Shows each push, and opens its room when it is tapped. */
export function handlePush(worker: ServiceWorkerGlobalScope): void {
  const { registration, clients } = worker;

  async function show({ room, title, body }: Notice): Promise<void> {
    // Safari ignores a tag when it comes to replacing.
    for (const older of await registration.getNotifications({ tag: room })) older.close();
    const options = { body, tag: room, renotify: true, icon: "icon-192.png" };
    await registration.showNotification(title, options);
  }

  async function open(room: string): Promise<void> {
    const address = `${registration.scope}r/${room}`;
    const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab = tabs.find(({ url }) => url.startsWith(address));
    await (tab ? tab.focus() : clients.openWindow(address));
  }

  worker.addEventListener("push", (event) => {
    if (event.data) event.waitUntil(show(event.data.json()));
  });
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
