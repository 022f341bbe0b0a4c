/** The ways in which a player leaves this device. Each starts every tab afresh. */

import { failureOf } from "../../net/api";
import { unsubscribe } from "../../net/push";
import { route } from "../../platform/router";
import { leaveSlot, newSlot, slot } from "../../platform/storage";
import type { SignedIn } from "../../wire";
import {
  addPlayer,
  askAsPlayer,
  changeCookie,
  classCard,
  type DevicePlayer,
  deviceKeys,
  hasKey,
  isRemoved,
  leaving,
  newToken,
  playerKey,
  players,
} from "./keys";
import { notesOf, sendNotes } from "./notes";
import { places } from "./places";

/** The page at which a card's code is typed. */
export const NEXT_PUPIL = "j";

/** Whether this page's player has any game or note. If not, someone who signs in can simply take their place. */
export function hasAnything(): boolean {
  return places.value.length > 0 || Object.keys(notesOf(null)).length > 0;
}

/**
 * The player stays on the device, and their notifications stop until they are back. A pupil with a card goes.
 * `pupil` is stored in `to` only after the last wait, so that a page which is closed before then leaves nothing of them.
 */
export async function switchPlayer(to = newSlot(), address?: string, pupil?: DevicePlayer): Promise<void> {
  if (classCard.peek()) {
    // No cookie has their key, so it is gone from here even if the server can't be told.
    await giveUp([playerKey.peek()], "remove").catch(console.warn);
    return erasePlayerHere(address, to, pupil);
  }
  if (hasAnything()) players.update((all) => ({ [slot]: {}, ...all }));
  await unsubscribe();
  if (pupil) addPlayer(pupil, to);
  leaveSlot({ to, address });
}

async function erasePlayerHere(address?: string, next?: string, pupil?: DevicePlayer): Promise<void> {
  await unsubscribe();
  if (pupil) addPlayer(pupil, next);
  players.update(({ [slot]: _, ...others }) => others);
  leaving.set(null);
  leaveSlot({ to: next ?? (Object.keys(players.value).length > 0 ? newSlot() : ""), erase: "player", address });
}

/** The server goes first, so that nobody walks away from a device whose cookie still leads to their games. */
async function giveUp(keys: string[], route: "remove" | "erase"): Promise<void> {
  const unlessRemoved = (error: unknown) => isRemoved(failureOf(error)) || Promise.reject(error);
  if (hasKey.peek()) await sendNotes().catch(unlessRemoved);
  leaving.set(Date.now());
  for (const key of keys) await askAsPlayer(route, {}, key).catch(unlessRemoved);
  if (keys.length > 0) await changeCookie({ remove: keys });
}

/** "Done" takes the player off this device, and `erase` off the server and every other device too. */
export async function leaveDevice(route: "remove" | "erase"): Promise<void> {
  await giveUp(hasKey.peek() ? [playerKey.peek()] : [], route);
  await erasePlayerHere(classCard.peek() && NEXT_PUPIL);
}

/** With a class card's code. The pupil gets a key and a slot of their own, and starts at their group's page. */
export async function signIn(code: string): Promise<void> {
  const key = newToken();
  const card = await askAsPlayer<SignedIn>("sign-in", { pass: code }, key);
  await switchPlayer(newSlot(), `g/${card.group}`, { key, card });
}

/** Every player goes, and the device's own settings. */
export async function forgetDevice(): Promise<void> {
  await giveUp([...deviceKeys(), ...(classCard.peek() ? [playerKey.peek()] : [])], "remove");
  await unsubscribe();
  leaveSlot({ to: "", erase: { slots: Object.keys(players.value) } });
}

/** Another device has removed this one, or erased the player. The next page takes the dead key out of the cookie. */
export function dropRemovedPlayer(): Promise<void> {
  // The card that replaced a pupil's may just have been scanned.
  const scanned = route.peek().segments[0] === NEXT_PUPIL ? location.hash : "";
  return erasePlayerHere(classCard.peek() ? `${NEXT_PUPIL}?stopped${scanned}` : "./?removed");
}
