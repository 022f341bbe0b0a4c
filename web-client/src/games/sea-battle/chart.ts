import type { SeaBattleView, SeaView, Ship } from "../../wire";
import { Coordinates, spotOf } from "../board/coordinates";

const LETTERS = "ABCDEFGHIJ";

/** The largest sea, which is also the usual one. */
export const SEA = new Coordinates(LETTERS);

const SMALLER = [...LETTERS].map((_, side) => new Coordinates(LETTERS.slice(0, side)));

export function seaOfSize(side: number): Coordinates {
  return SMALLER[side] ?? SEA;
}

export function coordinatesOf({ cells }: Pick<SeaView, "cells">): Coordinates {
  return seaOfSize(Math.sqrt(cells.length));
}

export type Mark = "miss" | "hit" | "sunk" | "dotted";

export const MARKS: Record<string, Mark> = { o: "miss", x: "hit", "#": "sunk", "-": "dotted" };

export function markAt(sea: Pick<SeaView, "cells">, cell: string): Mark | undefined {
  return MARKS[coordinatesOf(sea).read(sea.cells, cell)];
}

/** The cells of the latest turn: one, or a salvo's. */
export function latestShots({ last, last_salvo }: Pick<SeaView, "last" | "last_salvo">): string[] {
  return last_salvo ?? (last ? [last] : []);
}

/** The ships that these shots, the sea's latest, sent down. */
export function sunkBy(sea: SeaView, cells: string[]): Ship[] {
  return sunkShips(sea).filter((ship) => cells.some((cell) => covers(ship, cell)));
}

/** Turned about its bow, and slid back in by as much as it would then hang over the edge. */
export function turned({ bow, size, dir }: Ship, sea: Coordinates): Ship {
  const { x, y } = spotOf(bow);
  const furthest = sea.size - size;
  const spot = dir === "across" ? { x, y: Math.min(y, furthest) } : { x: Math.min(x, furthest), y };
  return { bow: sea.nameAt(spot) ?? bow, size, dir: dir === "across" ? "down" : "across" };
}

export function covers({ bow, size, dir }: Ship, cell: string): boolean {
  const start = spotOf(bow);
  const { x, y } = spotOf(cell);
  const [along, aside] = dir === "across" ? [x - start.x, y - start.y] : [y - start.y, x - start.x];
  return aside === 0 && along >= 0 && along < size;
}

export function shipAt(ships: Ship[], cell: string): Ship | undefined {
  return ships.find((ship) => covers(ship, cell));
}

export function sunkShips(sea: SeaView): Ship[] {
  return sea.ships.filter((ship) => markAt(sea, ship.bow) === "sunk");
}

export function isPlacing(view: SeaBattleView): boolean {
  return view.seas.some((sea) => !sea.ready);
}
