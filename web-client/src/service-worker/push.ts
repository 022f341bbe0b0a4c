/** What the server sends, in the player's language. */
interface Notice {
  room: string;
  title: string;
  body: string;
  /** The player has seen the room on another device. */
  clear?: true;
}

/** Shows each push, and opens its room when it is tapped. */
export function handlePush(worker: ServiceWorkerGlobalScope): void {
  const { registration, clients } = worker;

  async function close(room: string): Promise<void> {
    for (const shown of await registration.getNotifications({ tag: room })) shown.close();
  }

  async function show({ room, title, body, clear }: Notice): Promise<void> {
    // Safari ignores a tag when it comes to replacing.
    await close(room);
    // Browsers end the subscription of a site whose pushes show nothing, so one that clears shows for an instant.
    const options = { body, tag: room, renotify: !clear, silent: clear, icon: "icon-192.png" };
    await registration.showNotification(title, options);
    if (clear) await close(room);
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
