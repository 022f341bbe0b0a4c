import type { Seat } from "../wire";
import { stored } from "./storage";

/** What this browser keeps about a room in which it plays. */
interface HeldSeat {
  token: string;
  /** Absent until the server has accepted the token. */
  seat?: Seat;
  /** Whether the home page shows it. The token is kept either way, so a slip of the finger loses no game. */
  listed?: boolean;
  muted?: boolean;
  /** The `seq` of the last chat line that was shown. */
  read?: number;
}

const MOST_KEPT = 300;

/** The one used last comes first. */
export const heldSeats = stored<(HeldSeat & { room: string })[]>("seats", []);

export const playerName = stored("name", "");

export function heldSeat(room: string): HeldSeat | undefined {
  return heldSeats.value.find((held) => held.room === room.toLowerCase());
}

export function holdSeat(id: string, seat: HeldSeat): void {
  const room = id.toLowerCase();
  heldSeats.update((all) => {
    const others = all.filter((held) => held.room !== room);
    return [{ ...all.find((held) => held.room === room), ...seat, room }, ...others].slice(0, MOST_KEPT);
  });
}

export function amendSeat(room: string, change: Partial<HeldSeat>): void {
  heldSeats.update((all) => all.map((held) => (held.room === room.toLowerCase() ? { ...held, ...change } : held)));
}

/** Unlike `randomUUID`, `getRandomValues` also exists on plain http. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
