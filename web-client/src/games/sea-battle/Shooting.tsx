import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SETTLE_MS } from "../../ui/steady";
import type { Seat } from "../../wire";
import { type CellInfo, Grid } from "../board/Grid";
import { sceneOf, useInteraction } from "../board/interaction";
import { other } from "../board/seats";
import { useShake } from "../board/useShake";
import type { BoardProps } from "../game";
import type { SeaBattle } from ".";
import { markAt, SEA, shipAt } from "./chart";
import { seaLabel, seaName } from "./narration";
import { At, Known, Sight } from "./pieces";
import { Roster } from "./Roster";
import { words } from "./strings/play";
import { Water } from "./Water";
import "./shooting.css";

type Props = BoardProps<SeaBattle>;

function Side({ table, active, act, tell, owner, place }: Props & { owner: Seat; place: "far" | "near" }): JSX.Element {
  const interaction = useInteraction(sceneOf(table, active));
  const lastTap = useRef({ cell: "", at: 0 });
  const [refused, shake] = useShake<string>();
  const sea = table.view.seas[owner];
  const inFlight = interaction.sent;
  const target = active && place === "far";
  const allShown = sea.ships.some((ship) => markAt(sea, ship.bow) !== "sunk") || sea.afloat.length === 0;
  const underFire = table.status === "playing" && table.awaiting.join() === String(other(owner));

  async function fire(cell: string): Promise<void> {
    const again = cell === lastTap.current.cell && Date.now() - lastTap.current.at < SETTLE_MS;
    if (!active || inFlight || (again && markAt(sea, cell))) return;
    if (!target) return tell(words().ownSea);
    lastTap.current = { cell, at: Date.now() };
    const answer = act({ type: "shoot", cell });
    const refusal = await (markAt(sea, cell) ? answer : interaction.send(cell, answer));
    if (refusal?.code === "illegal_move") shake(cell);
  }

  function describe(cell: string): CellInfo {
    const mark = markAt(sea, cell);
    const unshot = shipAt(sea.ships, cell) ? "ship" : allShown ? "water" : "unknown";
    return {
      state: words().cell[mark ?? unshot],
      description: cell === sea.last ? words().latestShot : undefined,
      invites: target && !mark ? "tap" : undefined,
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
export function Shooting(props: Props): JSX.Element {
  const { table } = props;
  const near = table.viewer ?? 0;
  return (
    <div class={`shooting ${table.viewer === null || table.outcome ? "shooting-even" : ""}`}>
      <Side {...props} owner={other(near)} place="far" />
      <Side {...props} owner={near} place="near" />
    </div>
  );
}
