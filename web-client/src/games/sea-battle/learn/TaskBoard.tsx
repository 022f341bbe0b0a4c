import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { numeral, t } from "../../../i18n";
import { sound } from "../../../platform/sounds";
import type { Ship } from "../../../wire";
import { type CellInfo, Grid } from "../../board/Grid";
import type { ExerciseProps } from "../../learning";
import { coordinatesOf, markAt, shipAt } from "../chart";
import { At, Known, Sight, Vessel } from "../pieces";
import { Roster } from "../Roster";
import { CELL } from "../ShipArt";
import { Water } from "../Water";
import { isOwnSea, isSolved, pictureOf, type Task } from "./task";
import "../../board/notes.css";
import "./task.css";

const keyOf = ({ bow, dir, size }: Ship) => bow + dir + size;

/** An outline, whose `nesting` makes it thinner so that places which overlap can be told apart. */
function Place({ ship, nesting }: { ship: Ship; nesting: number }): JSX.Element {
  const half = CELL / 2 - 3 - 4 * nesting;
  const box = { x: -half, y: -half, width: (ship.size - 1) * CELL + 2 * half, height: 2 * half, rx: half };
  return (
    <At cell={ship.bow}>
      <rect class="task-place" {...box} transform={ship.dir === "down" ? "rotate(90)" : undefined} />
    </At>
  );
}

export function TaskBoard({ task, revealed, say }: ExerciseProps<Task>): JSX.Element {
  const [tapped, setTapped] = useState<string[]>([]);
  const [solved, own] = [isSolved(task, tapped), isOwnSea(task)];
  const { supposed = [], places = [], counts = {}, shaded = [], ...picture } = pictureOf(task, tapped);
  const sea = { ...picture.sea, last: own ? null : (tapped[tapped.length - 1] ?? null), ready: true };
  const coordinates = coordinatesOf(sea);
  const answer = revealed && !solved ? task.right.find((cell) => !tapped.includes(cell)) : undefined;
  /** A ship that is only being tried out closes no cell. */
  const shotAt = (cell: string) => markAt(own ? task.sea : sea, cell);

  useEffect(() => void (answer && say({ kind: "note", text: t("sea-learn-answer", { cell: answer }) })), [answer]);

  function onTap(cell: string): void {
    const mark = shotAt(cell);
    if (mark) {
      const refusal = mark === "dotted" ? "sea-refusals-dotted" : "sea-refusals-already_shot";
      say({ kind: "note", text: t(own ? "sea-learn-noBerth" : refusal) });
      return;
    }
    const taps = [...tapped, cell];
    setTapped(taps);
    sound("step");
    if (isSolved(task, taps)) say({ kind: "solved" });
    else if (task.right.includes(cell)) say({ kind: "right", text: t("sea-learn-goOn") });
    else say({ kind: "wrong", text: pictureOf(task, taps).why });
  }

  function describe(cell: string): CellInfo {
    const unshot = shipAt(sea.ships, cell) ? "ship" : own ? "water" : "unknown";
    const count = counts[cell];
    const drawn = shipAt([...supposed, ...places], cell) && t("sea-cell-ship");
    return {
      state: t(`sea-cell-${markAt(sea, cell) ?? unshot}`),
      description: count !== undefined ? numeral(count) : shaded.includes(cell) ? t("sea-learn-shaded") : drawn,
      invites: solved || shotAt(cell) ? undefined : "tap",
    };
  }

  const label = own ? t("sea-yourSea") : t("sea-opponentsSea");
  const grid = <Grid label={label} coordinates={coordinates} describe={describe} onTap={solved ? undefined : onTap} />;
  return (
    <div class="board-area">
      <div class="coach-board">
        <Water coordinates={coordinates} grid={grid}>
          {shaded.map((cell) => (
            <At key={cell} cell={cell}>
              <rect class="task-shade" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
            </At>
          ))}
          {supposed.map((ship) => (
            <Vessel key={keyOf(ship)} ship={ship} look="ship-supposed" />
          ))}
          {places.map((ship, index) => (
            <Place key={keyOf(ship)} ship={ship} nesting={task.aim === "net" ? 0 : index % 3} />
          ))}
          <Known sea={sea} coordinates={coordinates} />
          {Object.entries(counts).map(([cell, count]) => (
            <At key={`count ${cell}`} cell={cell}>
              <text class="task-count">{numeral(count)}</text>
            </At>
          ))}
          {answer && <Sight cell={answer} />}
        </Water>
        <div class="task-afloat">
          <span aria-hidden="true">
            {t("sea-learn-afloat")} <b>{numeral((own ? task.sea : sea).afloat.join(", "))}</b>
          </span>
          <Roster sea={{ ...sea, ...(own && task.sea), ships: [] }} />
        </div>
      </div>
    </div>
  );
}
