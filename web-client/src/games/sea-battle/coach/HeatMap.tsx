import type { JSX } from "preact";
import { numeral, t } from "../../../i18n";
import { type CellInfo, Grid } from "../../board/Grid";
import { other } from "../../board/seats";
import { type CoachProps, IDLE } from "../../game";
import type { SeaBattle } from "..";
import { coordinatesOf, markAt, sunkShips } from "../chart";
import { seaLabel } from "../narration";
import { At, Known } from "../pieces";
import { Shooting } from "../Shooting";
import { Water } from "../Water";

/** From deep water through teal to yellow. It only ever gets lighter, so that it reads in greyscale. */
function warmth(share: number): string {
  return `oklch(${0.43 + 0.5 * share} ${0.085 + 0.045 * share} ${240 - 148 * share})`;
}

function Heat({ percent, share }: { percent: number; share: number }): JSX.Element {
  return (
    <>
      <rect x="-19" y="-19" width="38" height="38" rx="3" fill={warmth(share)} />
      <text class={share > 0.33 ? "heat-figure heat-bright" : "heat-figure"}>{numeral(percent)}</text>
    </>
  );
}

function Outlined({ look, path }: { look: string; path: string }): JSX.Element {
  return (
    <g class={`heat-mark ${look}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

const Fired = () => (
  <Outlined look="heat-fired" path="M0-17A17 17 0 0 0 0 17 17 17 0 0 0 0-17M0-17v-6M0 17v6M17 0h6M-17 0h-6" />
);
const Best = () => <Outlined look="heat-best" path="M-19-19H19V19H-19Z" />;

function Key({ label, children }: { label: string; children: JSX.Element }): JSX.Element {
  return (
    <span>
      <svg viewBox="-25 -25 50 50" aria-hidden="true">
        {children}
      </svg>
      {label}
    </span>
  );
}

/** The sea as the shooter knew it just before a shot, with each cell's chance of holding a ship. */
export function HeatMap({ review, frames, table }: CoachProps<SeaBattle>): JSX.Element {
  const shot = review.shots[table.turn];
  const sea = shot && frames[table.turn - 1]?.view.seas[other(shot.seat)];
  if (!shot || !sea) {
    return (
      <div class="board-area">
        <Shooting table={table} {...IDLE} />
      </div>
    );
  }
  const coordinates = coordinatesOf(sea);
  const picks = shot.salvo ?? [shot];
  const hottest = Math.max(1, ...shot.heat);
  const percentAt = (cell: string) => shot.heat[coordinates.names.indexOf(cell)] ?? 0;

  const describe = (cell: string): CellInfo => {
    const mark = markAt(sea, cell);
    const roles = [
      picks.some((pick) => pick.cell === cell) && t("sea-coach-fired"),
      picks.some((pick) => pick.best === cell) && t("sea-coach-best"),
    ].filter(Boolean);
    return {
      state: mark ? t(`sea-cell-${mark}`) : `${numeral(percentAt(cell))}%`,
      description: roles.join(", ") || undefined,
    };
  };

  return (
    <div class="board-area">
      <div class="coach-board">
        <Water
          coordinates={coordinates}
          grid={<Grid label={seaLabel(table, other(shot.seat))} coordinates={coordinates} describe={describe} />}
        >
          {coordinates.names.filter(percentAt).map((cell) => (
            <At key={cell} cell={cell}>
              <Heat percent={percentAt(cell)} share={percentAt(cell) / hottest} />
            </At>
          ))}
          <Known coordinates={coordinates} sea={{ cells: sea.cells, ships: sunkShips(sea), last: null }} />
          {picks.map(({ best }) => (
            <At key={`best ${best}`} cell={best}>
              <Best />
            </At>
          ))}
          {picks.map(({ cell }) => (
            <At key={`fired ${cell}`} cell={cell}>
              <Fired />
            </At>
          ))}
        </Water>
        <p class="coach-key">
          <Key label={t("sea-coach-fired")}>
            <Fired />
          </Key>
          <Key label={t("sea-coach-best")}>
            <Best />
          </Key>
          <Key label={t("sea-coach-chance")}>
            <rect x="-25" y="-25" width="50" height="50" fill={warmth(1)} />
          </Key>
        </p>
      </div>
    </div>
  );
}
