import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../wire";
import { type CellInfo, Grid } from "../board/Grid";
import { other } from "../board/seats";
import { useShake } from "../board/useShake";
import type { BoardProps, Table } from "../game";
import type { SeaBattle } from ".";
import { markAt, SEA, shipAt } from "./chart";
import { seaLabel, seaName } from "./narration";
import { At, Known, Sight } from "./pieces";
import { Roster } from "./Roster";
import { words } from "./strings/play";
import { Water } from "./Water";
import "./shooting.css";

type Props = {
  table: Table<SeaBattle>;
  /** Given only while the viewer may shoot. */
  act?: BoardProps<SeaBattle>["act"];
};

function Side({ table, act, owner, place }: Props & { owner: Seat; place: "far" | "near" }): JSX.Element {
  const [aimed, setAimed] = useState<string | null>(null);
  const [refused, shake] = useShake<string>();
  const sea = table.view.seas[owner];
  const inFlight = aimed && !markAt(sea, aimed) ? aimed : null;
  const allShown = sea.ships.some((ship) => markAt(sea, ship.bow) !== "sunk") || sea.afloat.length === 0;
  const underFire = table.status === "playing" && table.awaiting.join() === String(other(owner));

  async function fire(cell: string): Promise<void> {
    if (!act || inFlight) return;
    setAimed(cell);
    const refusal = await act({ type: "shoot", cell });
    setAimed((latest) => (latest === cell ? null : latest));
    if (refusal?.code === "illegal_move") shake(cell);
  }

  function describe(cell: string): CellInfo {
    const mark = markAt(sea, cell);
    const unshot = shipAt(sea.ships, cell) ? "ship" : allShown ? "water" : "unknown";
    return {
      state: words().cell[mark ?? unshot],
      description: cell === sea.last ? words().latestShot : undefined,
      invites: act && !mark ? "tap" : undefined,
    };
  }

  const grid = <Grid label={seaLabel(table, owner)} coordinates={SEA} describe={describe} onTap={fire} />;
  return (
    <div
      class={`waters waters-${place} ${underFire ? "waters-under-fire" : ""}`}
      style={{ "--owner": `var(--seat-${owner})` }}
    >
      <Water grid={grid}>
        <Known key={owner} sea={sea} />
        {inFlight && <Sight cell={inFlight} />}
        {refused && (
          <At cell={refused}>
            <rect class="sea-refused shake" x="-18" y="-18" width="36" height="36" rx="5" />
          </At>
        )}
      </Water>
      <div class="waters-fleet">
        <p class="waters-name">
          <bdi>{seaName(table, owner)}</bdi>
          <span aria-hidden="true">{words().left(sea.afloat.length)}</span>
        </p>
        <Roster sea={sea} />
      </div>
    </div>
  );
}

/** Both seas: the opponent's large and the viewer's small, or of one size for a spectator and at the end. */
export function Shooting({ table, act }: Props): JSX.Element {
  const near = table.viewer ?? 0;
  return (
    <div class={`shooting ${table.viewer === null || table.outcome ? "shooting-even" : ""}`}>
      <Side table={table} act={act} owner={other(near)} place="far" />
      <Side table={table} owner={near} place="near" />
    </div>
  );
}
