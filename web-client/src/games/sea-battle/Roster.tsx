import type { JSX } from "preact";
import { numeral, t } from "../../i18n";
import type { SeaView } from "../../wire";
import { sunkShips } from "./chart";
import "./roster.css";

const UNIT = 10;

/** A ship from the side, with a funnel for each cell, for a row of class `roster`. */
export function Outline({ size, sunk }: { size: number; sunk?: boolean }): JSX.Element {
  const length = size * UNIT + 4;
  const funnels = Array.from({ length: size }, (_, index) => `M${index * UNIT + 5} 6V2h4V6Z`).join("");
  return (
    <svg
      class={sunk ? "roster-sunk" : ""}
      viewBox={`0 0 ${length} 12`}
      style={{ "--length": length }}
      aria-hidden="true"
    >
      <path d={`${funnels}M.5 6H${length - 0.5}l-2 5.5H4Z`} />
    </svg>
  );
}

/** A sea's ships. The sunk ones are hollow. */
export function Roster({ sea }: { sea: SeaView }): JSX.Element {
  const ships = [
    ...sea.afloat.map((size) => ({ size, sunk: false })),
    ...sunkShips(sea).map(({ size }) => ({ size, sunk: true })),
  ].sort((a, b) => b.size - a.size);
  return (
    <div
      class="roster"
      role="img"
      aria-label={t("sea-afloat", { sizes: numeral(sea.afloat.join(", ")), count: sea.afloat.length })}
    >
      {ships.map((ship, index) => (
        <Outline key={index} {...ship} />
      ))}
    </div>
  );
}
