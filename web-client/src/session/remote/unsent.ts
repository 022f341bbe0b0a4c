import { signal } from "@preact/signals";
import { stored } from "../../platform/storage";
import type { Seat } from "../../wire";

const MOST_KEPT = 20;

/** A chat line that the server has not answered. */
interface Unsent {
  room: string;
  seat: Seat | null;
  /** The command's key, so that a line which did arrive is not said twice. */
  id: string;
  /** The `seq` that its writer saw. */
  after: number;
  text: string;
}

/** They outlast the page, and are sent when their seat is next opened. */
const unsent = stored<Unsent[]>("unsent", []);

export function unsentLines(room: string, seat: Seat): Unsent[] {
  return unsent.value.filter((line) => line.room === room && line.seat === seat);
}

export function keepUnsent(line: Unsent): void {
  unsent.update((all) => [...all, line].slice(-MOST_KEPT));
}

export function dropUnsent(id: string): void {
  unsent.update((all) => all.filter((line) => line.id !== id));
}

/** What is in the chat's field, by room. It outlasts a visit to the rules or a replay. */
export const drafts = signal<Record<string, string>>({});

export function setDraft(room: string, text: string): void {
  drafts.value = { ...drafts.peek(), [room]: text };
}

/** Gives a refused line back to its writer, in front of whatever they have typed since. */
export function returnToDraft(room: string, text: string): void {
  setDraft(room, `${text} ${drafts.peek()[room] ?? ""}`.trim());
}
