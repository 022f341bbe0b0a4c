import { numeral } from "../../i18n/digits";
import type { BySeat, Seat, Side } from "../../wire";
import type { Play, Table } from "../game";
import type { BaghChal } from ".";
import { GOATS, GOATS_TO_CAPTURE, POINTS, sideOf } from "./points";
import { words } from "./strings/play";

const tigers = ({ view }: Table<BaghChal>) => POINTS.having(view.board, "T").length;

export function progress(table: Table<BaghChal>, seat: Seat): ReturnType<Play["progress"]> {
  const { captured, trapped } = table.view;
  return sideOf(seat, table.first) === "tigers"
    ? { done: captured, of: GOATS_TO_CAPTURE, label: words().figures.captured }
    : { done: trapped.length, of: tigers(table), label: words().figures.trapped };
}

export function figures({ view, first }: Table<BaghChal>): ReturnType<Play["figures"]> {
  const only = (side: Side, count: number): BySeat<string> =>
    sideOf(0, first) === side ? [numeral(count), ""] : ["", numeral(count)];
  const labels = words().figures;
  return [
    { label: labels.placed, values: only("goats", GOATS - view.in_hand) },
    { label: labels.captured, values: only("tigers", view.captured) },
    { label: labels.trapped, values: only("goats", view.trapped.length) },
  ];
}
