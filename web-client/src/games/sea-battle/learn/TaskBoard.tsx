import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { numeral, t } from "../../../i18n";
import { sound } from "../../../platform/sounds";
import type { SeaView, Ship } from "../../../wire";
import { type CellInfo, Grid } from "../../board/Grid";
import type { ExerciseProps } from "../../learning";
import { coordinatesOf, markAt, shipAt } from "../chart";
import { Known, Sight, Vessel } from "../pieces";
import { Roster } from "../Roster";
import { Water } from "../Water";
import "../../board/notes.css";
import "./task.css";

export type Sea = Pick<SeaView, "cells" | "ships" | "afloat">;

export interface Task {
  sea: Sea;
  /** Whether it is the player's own sea. */
  own?: boolean;
  /** Any of these cells solves it. */
  right: string[];
  /** The sea once one of them is tapped. */
  solved(cell: string): Sea;
  /** Ways in which the ships afloat could lie. One that leaves a wrong cell empty is shown as the proof. */
  fleets?: Ship[][];
}

/** The sea with one cell's mark changed. */
export function marked(sea: Sea, cell: string, mark: string): Sea {
  const index = coordinatesOf(sea).names.indexOf(cell);
  return { ...sea, cells: sea.cells.slice(0, index) + mark + sea.cells.slice(index + 1) };
}

export function TaskBoard({ task, revealed, say }: ExerciseProps<Task>): JSX.Element {
  const [tapped, setTapped] = useState<string | null>(null);
  const isSolved = tapped !== null && task.right.includes(tapped);
  const sea = { ...(isSolved ? task.solved(tapped) : task.sea), last: task.own ? null : tapped, ready: true };
  const coordinates = coordinatesOf(sea);
  const proofAgainst = (cell: string) => task.fleets?.find((fleet) => !shipAt(fleet, cell));
  const proof = (tapped && proofAgainst(tapped)) || [];
  const answer = revealed && !isSolved ? task.right[0] : undefined;

  useEffect(() => void (answer && say({ kind: "note", text: t("sea-learn-answer", { cell: answer }) })), [answer]);

  function onTap(cell: string): void {
    const mark = markAt(sea, cell);
    if (mark) {
      say({ kind: "note", text: t(mark === "dotted" ? "sea-refusals-dotted" : "sea-refusals-already_shot") });
      return;
    }
    setTapped(cell);
    sound("step");
    if (task.right.includes(cell)) say({ kind: "solved" });
    else say({ kind: "wrong", text: proofAgainst(cell) ? t("sea-learn-refuted", { cell }) : t("sea-learn-tryAgain") });
  }

  function describe(cell: string): CellInfo {
    const mark = markAt(sea, cell);
    const unshot = shipAt(sea.ships, cell) ? "ship" : task.own ? "water" : "unknown";
    return {
      state: t(`sea-cell-${mark ?? unshot}`),
      description: shipAt(proof, cell) && t("sea-cell-ship"),
      invites: isSolved || mark ? undefined : "tap",
    };
  }

  const label = task.own ? t("sea-yourSea") : t("sea-opponentsSea");
  const grid = (
    <Grid label={label} coordinates={coordinates} describe={describe} onTap={isSolved ? undefined : onTap} />
  );
  return (
    <div class="board-area">
      <div class="coach-board">
        <Water coordinates={coordinates} grid={grid}>
          {proof.map((ship) => (
            <Vessel key={ship.bow + ship.dir + ship.size} ship={ship} look="ship-supposed" />
          ))}
          <Known sea={sea} coordinates={coordinates} />
          {answer && <Sight cell={answer} />}
        </Water>
        <div class="task-afloat">
          <span aria-hidden="true">
            {t("sea-learn-afloat")} <b>{numeral(sea.afloat.join(", "))}</b>
          </span>
          <Roster sea={{ ...sea, ships: [] }} />
        </div>
      </div>
    </div>
  );
}
