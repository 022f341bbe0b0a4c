import { numeral, t } from "../../i18n";
import type { BySeat, Seat } from "../../wire";
import type { Table } from "../game";

export const SEATS = [0, 1] as const;

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Both players' names, numbered if they read alike. */
export function namesApart(nameOf: (seat: Seat) => string): BySeat<string> {
  const alike = nameOf(0).toLowerCase() === nameOf(1).toLowerCase();
  const numbered = (seat: Seat) => (alike ? `${nameOf(seat)} ${numeral(seat + 1)}` : nameOf(seat));
  return [numbered(0), numbered(1)];
}

/** For a sentence, which each language words differently when it is about the reader: then null. */
export function nameOrYou({ you, names }: Table, seat: Seat): string | null {
  return seat === you ? null : names[seat];
}

export function seatLabel(table: Table, seat: Seat): string {
  return nameOrYou(table, seat) ?? t("table-you");
}
