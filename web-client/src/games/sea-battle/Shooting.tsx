import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../wire";
import { type CellInfo, Grid } from "../board/Grid";
import { other } from "../board/seats";
import { useShake } from "../board/useShake";
import type { BoardProps } from "../game";
import type { SeaBattle } from ".";
import { markAt, SEA, shipAt } from "./chart";
import { seaName } from "./narration";
import { At, Known, Sight } from "./pieces";
import { Roster } from "./Roster";
import { words } from "./strings/play";
import { Water } from "./Water";

type SideProps = Omit<BoardProps<SeaBattle>, "tell"> & { owner: Seat; place: "far" | "near" };

function Side({ table, active, act, owner, place }: SideProps): JSX.Element {
  const [aimed, setAimed] = useState<string | null>(null);
  const [refused, shake] = useShake<string>();
  const sea = table.view.seas[owner];
  const allShown = sea.ships.some((ship) => markAt(sea, ship.bow) !== "sunk") || sea.afloat.length === 0;
  const underFire = table.status === "playing" && table.awaiting.join() === String(other(owner));
  const label = table.viewer === null ? seaName(table, owner) : words()[place === "near" ? "yourSea" : "opponentsSea"];

  async function fire(cell: string): Promise<void> {
    if (aimed) return;
    setAimed(cell);
    const refusal = await act({ type: "shoot", cell });
    setAimed(null);
    if (refusal?.code === "illegal_move") shake(cell);
  }

  function describe(cell: string): CellInfo {
    const mark = markAt(sea, cell);
    const unshot = shipAt(sea.ships, cell) ? "ship" : allShown ? "water" : "unknown";
    return {
      state: words().cell[mark ?? unshot],
      description: cell === sea.last ? words().latestShot : undefined,
      invites: active && !mark ? "tap" : undefined,
    };
  }

  const grid = <Grid label={label} coordinates={SEA} describe={describe} onTap={active ? fire : undefined} />;
  return (
    <div
      class={`waters waters-${place} ${underFire ? "waters-under-fire" : ""}`}
      style={{ "--owner": `var(--seat-${owner})` }}
    >
      <Water grid={grid}>
        <Known key={owner} sea={sea} />
        {aimed && !markAt(sea, aimed) && <Sight cell={aimed} />}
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
export function Shooting({ table, active, act }: BoardProps<SeaBattle>): JSX.Element {
  const near = table.viewer ?? 0;
  return (
    <div class={`shooting ${table.viewer === null || table.outcome ? "shooting-even" : ""}`}>
      <Side table={table} active={active} act={act} owner={other(near)} place="far" />
      <Side table={table} active={false} act={act} owner={near} place="near" />
    </div>
  );
}
