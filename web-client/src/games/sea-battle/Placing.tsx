import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { SeaView, Ship } from "../../wire";
import { spotOf } from "../board/coordinates";
import { type CellInfo, type Dragging, Grid } from "../board/Grid";
import { useInteraction, useShake } from "../board/interaction";
import type { BoardProps } from "../game";
import type { SeaBattle } from ".";
import { coordinatesOf, covers, shipAt, turned } from "./chart";
import { spelledOut } from "./house/layout";
import { Vessel } from "./pieces";
import { Water } from "./Water";
import "./placing.css";

const whereLies = ({ size, bow, dir }: Ship) => t("sea-shipLies", { size, bow, direction: t(`sea-direction-${dir}`) });

const written = (ships: Ship[]) =>
  ships
    .map(({ bow, size, dir }) => bow + size + dir)
    .sort()
    .join();

/**
 * The player's ships, each keeping its index as it moves, and a way to change one that resolves with whether the
 * server agreed. A change shows at once, and is undone if it is refused. `dealt` differs whenever the layout has
 * changed in any other way.
 */
function useLayout(
  stored: Ship[],
  act: BoardProps<SeaBattle>["act"],
): { ships: Ship[]; dealt: string; change(index: number, ship: Ship): Promise<boolean> } {
  const [proposed, setProposed] = useState<Ship[] | null>(null);
  const [accepted, setAccepted] = useState<Ship[]>([]);
  const settled = written(accepted) === written(stored) ? accepted : [...stored].sort((a, b) => b.size - a.size);
  const ships = proposed ?? settled;
  const dealt = useRef("");
  if (!proposed && settled !== accepted) dealt.current = written(stored);

  async function change(index: number, ship: Ship): Promise<boolean> {
    const layout = ships.map((old, at) => (at === index ? ship : old));
    setProposed(layout);
    const refusal = await act({ type: "arrange", ships: layout });
    if (!refusal) setAccepted(layout);
    setProposed((latest) => (latest === layout ? null : latest));
    return !refusal;
  }

  return { ships, dealt: dealt.current, change };
}

export function Placing({ sea, table, active, act, tell }: BoardProps<SeaBattle> & { sea: SeaView }): JSX.Element {
  const { ships, dealt, change } = useLayout(sea.ships, act);
  const coordinates = coordinatesOf(sea);
  const open = active && !sea.ready;
  // The opponent's Ready makes a new view too, but must not cancel a drag.
  const interaction = useInteraction(`${open} ${dealt}`);
  const { drag } = interaction;
  const [pointed, setPointed] = useState<string | null>(null);
  const [shaking, shake] = useShake<number>();
  const lifted = ships.find(({ bow }) => bow === interaction.lifted);
  const indexAt = (cell: string) => ships.findIndex((ship) => covers(ship, cell));

  async function put(index: number, ship: Ship): Promise<boolean> {
    const accepted = await change(index, ship);
    if (accepted) tell(whereLies(ship));
    else shake(index);
    return accepted;
  }

  async function onTap(cell: string): Promise<void> {
    const ship = shipAt(ships, cell);
    if (ship && ship !== lifted) {
      interaction.lift(ship.bow);
      tell(t("sea-lifted", { size: ship.size }));
    } else if (!lifted) {
      tell(t("sea-liftFirst"));
    } else if (!ship) {
      interaction.cancel();
      if (!(await put(indexAt(lifted.bow), { ...lifted, bow: cell })) && !interaction.lifted && !interaction.holding) {
        interaction.lift(lifted.bow);
      }
    } else if (ship.size > 1) {
      const next = turned(ship, coordinates);
      interaction.lift(next.bow);
      if (!(await put(indexAt(cell), next)) && interaction.lifted === next.bow) interaction.lift(ship.bow);
    } else {
      interaction.cancel();
      tell(t("sea-nothingToTurn"));
    }
  }

  const dragging: Dragging = {
    interaction,
    canStart: (cell) => indexAt(cell) >= 0,
    onDrop({ from, by }) {
      const ship = shipAt(ships, from);
      if (!ship) return;
      interaction.cancel();
      const { x, y } = spotOf(ship.bow);
      const bow = coordinates.nameAt({ x: x + by.x, y: y + by.y });
      if (bow) return void put(indexAt(from), { ...ship, bow });
      shake(indexAt(from));
      tell(t("sea-refusals-off_sea"));
    },
  };

  function describe(cell: string): CellInfo {
    const ship = shipAt(ships, cell);
    if (!ship) return { state: t("sea-cell-water"), invites: lifted && "tap" };
    return {
      state: t("sea-cell-ship"),
      description: whereLies(ship),
      selected: ship === lifted,
      invites: open ? "drag" : undefined,
    };
  }

  function drawShip(ship: Ship, index: number): JSX.Element {
    const offset = drag && indexAt(drag.from) === index ? drag.by : undefined;
    const look = offset ? "ship-dragged" : ship === lifted ? "ship-lifted" : "";
    return (
      <g key={index} class={index === shaking ? "shake" : ""}>
        <Vessel ship={ship} look={look} offset={offset} />
      </g>
    );
  }

  async function press(type: "shuffle" | "ready"): Promise<void> {
    if (!open) return;
    interaction.cancel();
    const refusal = await act({ type });
    if (type === "shuffle" && !refusal) tell(t("sea-shuffled"));
  }

  const grid = (
    <Grid
      label={t("sea-yourSea")}
      coordinates={coordinates}
      describe={describe}
      onTap={open ? onTap : undefined}
      onPoint={setPointed}
      dragging={open ? dragging : undefined}
    />
  );

  return (
    <div class="placing">
      <Water coordinates={coordinates} grid={grid}>
        <g>{ships.map(drawShip)}</g>
        {lifted && pointed && !drag && !shipAt(ships, pointed) && (
          <svg width="100%" height="100%" aria-hidden="true">
            <Vessel ship={{ ...lifted, bow: pointed }} look="ship-ghost" />
          </svg>
        )}
      </Water>
      {sea.ready ? (
        <p class="placing-done">{t("sea-fleetReady")}</p>
      ) : (
        <div class="placing-panel">
          <p class="placing-hint">
            {t("sea-howToPlace")}{" "}
            <span>{t(spelledOut(table.rules).touching ? "sea-spacing-touching" : "sea-spacing-apart")}</span>
          </p>
          <button type="button" class="button" aria-disabled={!open} onClick={() => press("shuffle")}>
            {t("sea-shuffle")}
          </button>
          <button type="button" class="button primary" data-steady aria-disabled={!open} onClick={() => press("ready")}>
            {t("sea-ready")}
          </button>
        </div>
      )}
    </div>
  );
}
