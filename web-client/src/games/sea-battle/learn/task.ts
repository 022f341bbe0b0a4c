/** What a lesson's step or a puzzle shows for each tap. The engine has worked all of it out beforehand. */

import { t } from "../../../i18n";
import type { SeaView, Ship } from "../../../wire";
import { coordinatesOf, shipAt } from "../chart";

export type Sea = Pick<SeaView, "cells" | "ships" | "afloat">;

/** As in `engine/src/sea_battle/tests/lessons.rs`, and `touching` for a ship that breaks the rule. */
type Aim = "any" | "ship" | "water" | "rest" | "most" | "fewest" | "pattern" | "net" | "berth" | "touching";

export interface Task {
  sea: Sea;
  aim: Aim;
  /** A `net` needs all of these cells, and any other aim one of them. */
  right: string[];
  /** Ways in which the ships afloat could lie. For a `net`, each is some places of one ship that need a shot each. */
  fleets?: Ship[][];
  /** For each cell that can take the ship's bow, the sea once it is sunk there. */
  berths?: Record<string, Sea>;
  /** The sea once it is solved, where that is more than one new mark. */
  solved?: Sea;
}

interface Picture {
  sea: Sea;
  /** One way in which the ships could lie. */
  supposed?: Ship[];
  /** Several places that one ship could have. */
  places?: Ship[];
  /** In how many ways a ship covers a cell. */
  counts?: Record<string, number>;
  /** The cells of a pattern. */
  shaded?: string[];
  /** Why the last tap was wrong. */
  why?: string;
}

const MARK_OF: Partial<Record<Aim, string>> = { any: "o", pattern: "o", net: "o", ship: "x", rest: "x", water: "-" };

export function isOwnSea({ aim }: Task): boolean {
  return aim === "touching" || aim === "berth";
}

export function isSolved({ aim, right }: Task, tapped: string[]): boolean {
  const isTapped = (cell: string) => tapped.includes(cell);
  return aim === "net" ? right.every(isTapped) : right.some(isTapped);
}

function marked(sea: Sea, cells: string[], mark: string | undefined): Sea {
  const marks = coordinatesOf(sea).names.map((cell, index) => (cells.includes(cell) && mark) || sea.cells[index]);
  return { ...sea, cells: marks.join("") };
}

/** `tapped` has every tap so far, with the latest last. */
export function pictureOf(task: Task, tapped: string[]): Picture {
  const { aim, right, fleets = [], berths } = task;
  const cell = tapped[tapped.length - 1];
  if (!cell) return { sea: task.sea };
  const found = tapped.filter((it) => right.includes(it));
  const solved = isSolved(task, tapped);
  const sea = (solved && task.solved) || marked(task.sea, found, MARK_OF[aim]);
  const through = (it: string) => fleets.filter((fleet) => shipAt(fleet, it));
  const avoiding = fleets.find((fleet) => !shipAt(fleet, cell)) ?? [];

  switch (aim) {
    case "most":
    case "fewest": {
      const counted = solved ? coordinatesOf(sea).having(sea.cells, ".") : tapped;
      const counts = Object.fromEntries(counted.map((it) => [it, through(it).length]));
      const why = t(`sea-learn-counted-${aim}`, { cell, count: through(cell).length });
      return { sea, counts, places: solved ? [] : through(cell).flat(), why };
    }
    case "berth": {
      const berth = berths?.[cell];
      if (!berth) return { sea, why: t("sea-learn-noBerth") };
      const dots = (of: Sea) => coordinatesOf(of).having(of.cells, "-").length;
      return { sea: berth, why: t("sea-learn-givenAway", { count: dots(berth) - dots(sea) }) };
    }
    case "pattern":
      return { sea, shaded: right, why: t("sea-learn-offPattern", { cell }) };
  }
  if (right.includes(cell)) return { sea };
  switch (aim) {
    case "net": {
      const places = avoiding.filter((ship) => !found.some((it) => shipAt([ship], it)));
      return { sea, places, why: t("sea-learn-slipped", { cell }) };
    }
    case "water":
      return { sea, supposed: through(cell)[0], why: t("sea-learn-covered", { cell }) };
    case "touching":
      return { sea, why: t("sea-learn-tryAgain") };
    default:
      return { sea, supposed: avoiding, why: t("sea-learn-refuted", { cell }) };
  }
}
