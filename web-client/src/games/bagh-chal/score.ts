import { numeral, t } from "../../i18n";
import type { BySeat, Seat, Side } from "../../wire";
import type { Play, Table } from "../game";
import type { BaghChal } from ".";
import { GOATS, GOATS_TO_CAPTURE, POINTS, sideOf } from "./points";

const tigers = ({ view }: Table<BaghChal>) => POINTS.having(view.board, "T").length;

export function progress(table: Table<BaghChal>, seat: Seat): ReturnType<Play["progress"]> {
  const { captured, trapped } = table.view;
  return sideOf(seat, table.first) === "tigers"
    ? { done: captured, of: GOATS_TO_CAPTURE, label: t("bagh-figures-captured") }
    : { done: trapped.length, of: tigers(table), label: t("bagh-figures-trapped") };
}

export function figures({ view, first }: Table<BaghChal>): ReturnType<Play["figures"]> {
  const only = (side: Side, count: number): BySeat<string> =>
    sideOf(0, first) === side ? [numeral(count), ""] : ["", numeral(count)];
  return [
    { label: t("bagh-figures-placed"), values: only("goats", GOATS - view.in_hand) },
    { label: t("bagh-figures-captured"), values: only("tigers", view.captured) },
    { label: t("bagh-figures-trapped"), values: only("goats", view.trapped.length) },
  ];
}
