import type { Keyring, Site } from "../wire";

/** A browser may replace its push subscription while no page is open. Notices would stop until the next visit. */
export async function resubscribe(registration: ServiceWorkerRegistration, language: string | null): Promise<void> {
  const { pushManager, scope } = registration;
  const post = (route: string, body: object, headers: Record<string, string> = {}): Promise<Response> =>
    fetch(`${scope}api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
    });

  const site: Site = await (await fetch(`${scope}api/site`)).json();
  if (!site.push_key) return;
  const options = { userVisibleOnly: true, applicationServerKey: site.push_key };
  const subscription = ((await pushManager.getSubscription()) ?? (await pushManager.subscribe(options))).toJSON();
  // A worker can't read the page's storage, but the cookie holds the same keys. Only the first,
  // the current player's, gets notices on a shared device.
  const { keys }: Keyring = await (await post("keyring", {})).json();
  if (keys[0]) await post("player/push", { subscription, language }, { Authorization: `Bearer ${keys[0]}` });
}
