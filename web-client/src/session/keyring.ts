import { effect } from "@preact/signals";
import { request } from "../net/api";
import { lastErase, stored } from "../platform/storage";
import type { KeptSeat, Keyring } from "../wire";
import { isLocal } from "./ids";
import { adoptSeats, heldSeats, isAccepted } from "./seats";

/** With no `key` the keyring is this device's, which the server finds by a cookie that no script can read or erase. */
export function addToKeyring(seats: KeptSeat[], key?: string): Promise<KeptSeat[]> {
  return request<Keyring>("keyring", { seats, key }).then((keyring) => keyring.seats);
}

export function onlineSeats(): KeptSeat[] {
  return heldSeats.value.filter(isAccepted).filter(({ room }) => !isLocal(room));
}

/** Reading a chat line is not worth a write of its own. */
function fingerprint({ room, token, listed, muted }: KeptSeat): string {
  return [room, token, !listed, !muted].join();
}

/** What the device's keyring is known to hold. Null until it has been read. */
let kept: Set<string> | null = null;
let underway = Promise.resolve();

/** The last erase after which the server has dropped the keyring. */
const forgotten = stored("keyring-forgotten", "");

async function exchange(): Promise<void> {
  // Any tab may have added to the keyring up to the moment of an erase, so it is dropped afterwards, and never read.
  if (lastErase && forgotten.value !== lastErase) {
    await forgetKeyring();
    forgotten.set(lastErase);
  }
  if (!kept) {
    const seats = await addToKeyring([]);
    kept = new Set(seats.map(fingerprint));
    adoptSeats(seats);
  }
  const fresh = onlineSeats().filter((seat) => !kept?.has(fingerprint(seat)));
  if (fresh.length === 0) return;
  kept = new Set((await addToKeyring(fresh)).map(fingerprint));
}

/** Brings back seats that the browser has erased, and from then on copies each change. */
export function keepSeats(): void {
  if (!navigator.cookieEnabled) return;
  // What fails now goes with the next change, or the next visit.
  const catchUp = () => {
    underway = underway.then(exchange).catch(() => {});
  };
  effect(() => {
    heldSeats.value;
    catchUp();
  });
  addEventListener("online", catchUp);
}

/** Has the server drop this device's keyring, and its cookie. */
export function forgetKeyring(): Promise<void> {
  return request("keyring/forget", {});
}
