import type { JSX } from "preact";
import { numeral, t } from "../../i18n";
import type { SeaView } from "../../wire";
import { sunkShips } from "./chart";
import { Outline } from "./Outline";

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
