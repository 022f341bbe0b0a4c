import { language } from "../i18n";
import { browserCanPush } from "../platform/notifications";
import { request } from "./api";

/** The service worker is installed only once the page has all its own files. */
const WORKER_MS = 60_000;

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replace(/-/g, "+").replace(/_/g, "/")), (byte) => byte.charCodeAt(0));
}

async function subscriptionFor(serverKey: string): Promise<PushSubscription> {
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, WORKER_MS, new Error("no service worker")));
  return subscriptionIn(await Promise.race([navigator.serviceWorker.ready, tooLate]), serverKey);
}

export async function subscriptionIn(
  { pushManager }: ServiceWorkerRegistration,
  serverKey: string,
): Promise<PushSubscription> {
  const applicationServerKey = bytesOf(serverKey);
  const known = await pushManager.getSubscription();
  const knownKey = known?.options.applicationServerKey;
  // A server that starts on a new database has a new key.
  if (knownKey && new Uint8Array(knownKey).join() !== applicationServerKey.join()) await known.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Has the player's notices sent to this device too. */
export async function subscribe(serverKey: string, playerKey: string): Promise<void> {
  const subscription = (await subscriptionFor(serverKey)).toJSON();
  await request("player/push", { subscription, language: language.value }, playerKey);
}

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  return browserCanPush ? navigator.serviceWorker.getRegistration().catch(() => undefined) : undefined;
}

/** Those of one room, or else all. */
export async function clearNotices(room?: string): Promise<void> {
  const shown = await (await registration())?.getNotifications({ tag: room }).catch(() => []);
  for (const notice of shown ?? []) notice.close();
}

/** Ends this device's notices, with or without a network: the push service tells the server, when it next sends one. */
export async function unsubscribe(): Promise<void> {
  const subscription = await (await registration())?.pushManager.getSubscription().catch(() => null);
  await subscription?.unsubscribe().catch(() => {});
  await clearNotices();
}
