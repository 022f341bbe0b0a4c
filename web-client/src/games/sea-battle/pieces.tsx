import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SeaView, Ship } from "../../wire";
import { type Coordinates, type Spot, spotOf } from "../board/coordinates";
import { latestShots, MARKS, type Mark, SEA } from "./chart";
import { CELL, ShipArt } from "./ShipArt";
import "./pieces.css";

/** Puts the origin at the middle of a cell. */
export function At({ cell, children }: { cell: string; children: ComponentChildren }): JSX.Element {
  const { x, y } = spotOf(cell);
  return <g transform={`translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`}>{children}</g>;
}

type VesselProps = { ship: Ship; look?: string; offset?: Spot | undefined };

/** A ship on the water. It turns about the middle of its bow's cell. */
export function Vessel({ ship, look = "", offset }: VesselProps): JSX.Element {
  const bow = spotOf(ship.bow);
  const x = (bow.x + (offset?.x ?? 0) + 0.5) * CELL;
  const y = (bow.y + (offset?.y ?? 0) + 0.5) * CELL;
  const art = useMemo(() => <ShipArt size={ship.size} />, [ship.size]);
  const transform = `translate(${x}px, ${y}px) rotate(${ship.dir === "down" ? 90 : 0}deg)`;
  return (
    <g class={`ship ${look}`} style={{ transform }}>
      <g transform={`translate(${-CELL / 2})`}>{art}</g>
    </g>
  );
}

const BURST = "M0-18 4.5-11 13-13 11-4.5 18 0 11 4.5 13 13 4.5 11 0 18-4.5 11-13 13-11 4.5-18 0-11-4.5-13-13-4.5-11Z";

function Peg({ mark }: { mark: Mark }): JSX.Element {
  switch (mark) {
    case "miss":
      return (
        <g class="peg peg-miss">
          <circle class="peg-shadow" cy="2" r="7" />
          <circle class="peg-head" r="6.5" />
          <circle class="peg-shine" r="3" />
        </g>
      );
    case "hit":
      return (
        <g class="peg peg-hit">
          <circle class="peg-glow" r="18" />
          <path d={BURST} />
          <circle class="peg-head" r="10.5" />
          <circle class="peg-shine" cx="-3" cy="-3.5" r="3" />
        </g>
      );
    case "sunk":
      return <path class="peg peg-sunk" d="M-5-5 5 5M5-5-5 5" />;
    case "dotted":
      return <circle class="peg-dotted" r="2.5" />;
  }
}

/** The ring on a shot of the latest turn. */
function Ring({ cell }: { cell: string }): JSX.Element {
  return (
    <At cell={cell}>
      <circle class="sea-ring" r="18.5" />
    </At>
  );
}

/** Where a shot is aimed, until the server says what it struck. */
export function Sight({ cell }: { cell: string }): JSX.Element {
  return (
    <At cell={cell}>
      <path class="sea-sight" d="M0-11A11 11 0 0 0 0 11 11 11 0 0 0 0-11M0-17V-6M0 17V6M-17 0H-6M17 0H6" />
    </At>
  );
}

type Contents = { sea: Pick<SeaView, "cells" | "ships" | "last" | "last_salvo">; coordinates?: Coordinates };

/** All that is known of a sea: ships, then pegs and dots, then the ring. */
export function Known({ sea, coordinates = SEA }: Contents): JSX.Element {
  const markAt = (cell: string) => MARKS[coordinates.read(sea.cells, cell)];
  return (
    <g>
      {sea.ships.map((ship) => (
        <Vessel key={ship.bow + ship.dir} ship={ship} look={markAt(ship.bow) === "sunk" ? "ship-sunk" : ""} />
      ))}
      {coordinates.names.map((cell) => {
        const mark = markAt(cell);
        return (
          mark && (
            <At key={cell} cell={cell}>
              <Peg mark={mark} />
            </At>
          )
        );
      })}
      {latestShots(sea).map((cell) => (
        <Ring key={`ring ${cell}`} cell={cell} />
      ))}
    </g>
  );
}
