import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { aimFirst } from "../../platform/preferences";
import type { Seat } from "../../wire";
import { type CellInfo, Grid } from "../board/Grid";
import { other } from "../board/seats";
import { type BoardProps, IDLE, type Table } from "../game";
import type { SeaBattle } from ".";
import { Waters } from "./animation/Waters";
import { coordinatesOf, latestShots, markAt, shipAt } from "./chart";
import { hinted } from "./Help";
import { seaLabel, seaName } from "./narration";
import { At } from "./pieces";
import { type Gun, useGun } from "./useGun";
import "./shooting.css";

/** A salvo's shells, filled as its cells are picked, and the button that confirms a shot. */
function Trigger({ gun, active }: { gun: Gun; active: boolean }): JSX.Element {
  const { shots, picked, sent, fire } = gun;
  const loaded = picked.length + sent.length;
  const shells = active && shots > 1 && (
    <span class="shells" aria-hidden="true">
      {Array.from({ length: shots }, (_, index) => (
        <svg key={index} class={index < loaded ? "shell-loaded" : ""} viewBox="0 0 10 20" aria-hidden="true">
          <path d="M5 1Q9 5 9 10V19H1V10Q1 5 5 1ZM1 15H9" />
        </svg>
      ))}
    </span>
  );
  return (
    <div class="trigger" data-active={active}>
      {aimFirst.value ? (
        <button type="button" class="button primary" aria-disabled={!fire} onClick={() => fire?.()}>
          {t("sea-fire")} {shells}
        </button>
      ) : (
        <p>
          {t("sea-toPick", { count: shots - loaded })} {shells}
        </p>
      )}
    </div>
  );
}

interface SideProps {
  table: Table<SeaBattle>;
  owner: Seat;
  place: "far" | "near";
  onTap(cell: string): void;
  /** While this sea may be fired at. */
  gun?: Gun | undefined;
}

function Side({ table, owner, place, onTap, gun }: SideProps): JSX.Element {
  const sea = table.view.seas[owner];
  const allShown = sea.ships.some((ship) => markAt(sea, ship.bow) !== "sunk") || sea.afloat.length === 0;

  function describe(cell: string): CellInfo {
    const mark = markAt(sea, cell);
    const unshot = shipAt(sea.ships, cell) ? "ship" : allShown ? "water" : "unknown";
    return {
      state: t(`sea-cell-${mark ?? unshot}`),
      description: latestShots(sea).includes(cell) ? t("sea-latestShot") : undefined,
      selected: gun?.picked.includes(cell) ?? false,
      invites: gun && !mark ? "tap" : undefined,
    };
  }

  // Drawing a hundred cells again takes a slow phone several frames, so it is done only when one of them changes.
  const label = seaLabel(table, owner);
  const latestTap = useRef(onTap);
  latestTap.current = onTap;
  const grid = useMemo(
    () => (
      <Grid
        label={label}
        coordinates={coordinatesOf(sea)}
        describe={describe}
        onTap={(cell) => latestTap.current(cell)}
      />
    ),
    [label, JSON.stringify([sea, gun?.picked])],
  );

  return (
    <Waters
      table={table}
      owner={owner}
      place={place}
      name={seaName(table, owner)}
      picked={gun?.picked ?? []}
      sent={gun?.sent ?? []}
      grid={grid}
    >
      {gun &&
        hinted.value?.map((cell) => (
          <At key={cell} cell={cell}>
            <path class="sea-hint" d="M0-15 15 0 0 15-15 0Z" />
          </At>
        ))}
      {gun?.refused && (
        <At cell={gun.refused}>
          <rect class="sea-refused shake" x="-18" y="-18" width="36" height="36" rx="5" />
        </At>
      )}
    </Waters>
  );
}

/** Both seas: the opponent's large and the viewer's small, or of one size for a spectator and at the end. */
export function Shooting(props: BoardProps<SeaBattle>): JSX.Element {
  const { table, active, tell } = props;
  const near = table.viewer ?? 0;
  const gun = useGun(props, table.view.seas[other(near)]);
  const even = table.viewer === null || table.outcome !== null;
  const armed = !even && props.act !== IDLE.act && (aimFirst.value || table.view.shots !== undefined);
  return (
    <div class={`shooting ${even ? "shooting-even" : ""} ${armed ? "shooting-armed" : ""}`}>
      <Side table={table} owner={other(near)} place="far" gun={active ? gun : undefined} onTap={gun.tap} />
      {armed && <Trigger gun={gun} active={active} />}
      <Side table={table} owner={near} place="near" onTap={() => active && tell(t("sea-ownSea"))} />
    </div>
  );
}
