import type { JSX } from "preact";
import type { SeaView } from "../../wire";
import { sunkShips } from "./chart";
import { Outline } from "./Outline";
import { words } from "./strings/play";

/** A sea's ships. The sunk ones are hollow. */
export function Roster({ sea }: { sea: SeaView }): JSX.Element {
  const ships = [
    ...sea.afloat.map((size) => ({ size, sunk: false })),
    ...sunkShips(sea).map(({ size }) => ({ size, sunk: true })),
  ].sort((a, b) => b.size - a.size);
  return (
    <div class="roster" role="img" aria-label={words().afloat(sea.afloat)}>
      {ships.map((ship, index) => (
        <Outline key={index} {...ship} />
      ))}
    </div>
  );
}
