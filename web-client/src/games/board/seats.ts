import type { Seat } from "../../wire";

export const SEATS = [0, 1] as const;

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
