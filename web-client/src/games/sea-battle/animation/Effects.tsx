import type { ComponentChildren, JSX } from "preact";
import type { SeaView, Ship } from "../../../wire";
import { spotOf } from "../../board/coordinates";
import { coordinatesOf, markAt, sunkBy } from "../chart";
import { CELL, ShipArt } from "../ShipArt";
import type { Volley } from "./volleys";
import "./effects.css";

/** A box on a cell. All that moves is such an element, by transform and opacity alone, so no frame needs painting. */
function On({ cell, look, children }: { cell: string; look: string; children: ComponentChildren }): JSX.Element {
  const { x, y } = spotOf(cell);
  return (
    <div class={`effect ${look}`} style={{ "--x": x, "--y": y }}>
      {children}
    </div>
  );
}

const parts = (...looks: string[]) => looks.map((look) => <i key={look} class={look} />);

const SPLASH = parts("splash-ring", "splash-ring splash-late", "splash-column", "splash-drops");
const BLAST = parts("blast-smoke", "blast-ring", "blast-ball", "blast-sparks");
const FIRE = parts("fire-smoke", "fire-flame");
const SHELL = parts("shell-shadow", "shell-body");

/** The ship is seen whole for a moment, breaks up from bow to stern, and goes down on to its wreck. */
function Sinking({ ship: { bow, size, dir } }: { ship: Ship }): JSX.Element {
  return (
    <On cell={bow} look={`sinking sinking-${dir}`}>
      <div class="sinking-hull" style={{ "--size": size }}>
        <svg viewBox={`0 ${-CELL / 2} ${size * CELL} ${CELL}`} aria-hidden="true">
          <g class="ship">
            <ShipArt size={size} />
          </g>
        </svg>
      </div>
      {Array.from({ length: size }, (_, along) => (
        <div key={along} class="sinking-part" style={{ "--along": along }}>
          {parts("blast-ball", "sinking-foam")}
        </div>
      ))}
    </On>
  );
}

function Shots({ volley: { cells, sea, landed } }: { volley: Volley }): JSX.Element {
  const struck = (cell: string) => sea && markAt(sea, cell) !== "miss";
  return (
    <>
      {landed && sea && sunkBy(sea, cells).map((ship) => <Sinking key={ship.bow} ship={ship} />)}
      {cells.map((cell) => (
        <On key={`${cell} ${landed}`} cell={cell} look={landed ? "landing" : "shell"}>
          {landed ? (struck(cell) ? BLAST : SPLASH) : SHELL}
        </On>
      ))}
    </>
  );
}

type Props = { sea: SeaView; volleys: Volley[]; burning: boolean };

/** What lies over a sea's drawing: fires on the ships that are hit, and the shots on their way. */
export function Effects({ sea, volleys, burning }: Props): JSX.Element {
  const coordinates = coordinatesOf(sea);
  return (
    <div class="effects" style={{ "--side": coordinates.size }} aria-hidden="true">
      {burning &&
        coordinates.having(sea.cells, "x").map((cell) => (
          <On key={cell} cell={cell} look="fire">
            {FIRE}
          </On>
        ))}
      {volleys.map((volley) => (
        <Shots key={volley.serial} volley={volley} />
      ))}
    </div>
  );
}
