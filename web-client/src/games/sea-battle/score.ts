import { numeral, t } from "../../i18n";
import type { BySeat, Seat, SeaView } from "../../wire";
import { other } from "../board/seats";
import type { Play, Table } from "../game";
import type { SeaBattle } from ".";
import { sunkShips } from "./chart";

const hits = ({ cells }: SeaView) => cells.replace(/[^x#]/g, "").length;
const shots = ({ cells }: SeaView) => cells.replace(/[^ox#]/g, "").length;

export function progress({ view }: Table<SeaBattle>, seat: Seat): ReturnType<Play["progress"]> {
  const sea = view.seas[other(seat)];
  const done = sunkShips(sea).length;
  return { done, of: done + sea.afloat.length, label: t("sea-figures-sunk") };
}

export function figures({ view: { seas } }: Table<SeaBattle>): ReturnType<Play["figures"]> {
  // What a seat did is written on the other's sea.
  const each = (read: (sea: SeaView) => number | string): BySeat<string> => [
    numeral(read(seas[1])),
    numeral(read(seas[0])),
  ];
  return [
    { label: t("sea-figures-sunk"), values: each((sea) => sunkShips(sea).length) },
    { label: t("sea-figures-shots"), values: each(shots) },
    {
      label: t("sea-figures-accuracy"),
      values: each((sea) => (shots(sea) ? `${Math.round((100 * hits(sea)) / shots(sea))}%` : "")),
    },
  ];
}
