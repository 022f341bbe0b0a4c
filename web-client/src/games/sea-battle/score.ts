import { numeral } from "../../i18n/digits";
import type { BySeat, Seat, SeaView } from "../../wire";
import { other } from "../board/seats";
import type { Play, Table } from "../game";
import type { SeaBattle } from ".";
import { sunkShips } from "./chart";
import { words } from "./strings/play";

const hits = ({ cells }: SeaView) => cells.replace(/[^x#]/g, "").length;
const shots = ({ cells }: SeaView) => cells.replace(/[^ox#]/g, "").length;

export function progress({ view }: Table<SeaBattle>, seat: Seat): ReturnType<Play["progress"]> {
  const sea = view.seas[other(seat)];
  const done = sunkShips(sea).length;
  return { done, of: done + sea.afloat.length, label: words().figures.sunk };
}

export function figures({ view: { seas } }: Table<SeaBattle>): ReturnType<Play["figures"]> {
  // What a seat did is written on the other's sea.
  const each = (read: (sea: SeaView) => number | string): BySeat<string> => [
    numeral(read(seas[1])),
    numeral(read(seas[0])),
  ];
  const labels = words().figures;
  return [
    { label: labels.sunk, values: each((sea) => sunkShips(sea).length) },
    { label: labels.shots, values: each(shots) },
    {
      label: labels.accuracy,
      values: each((sea) => (shots(sea) ? `${Math.round((100 * hits(sea)) / shots(sea))}%` : "")),
    },
  ];
}
