import type { SeaBattleView, SeaView, Ship } from "../../wire";
import { Coordinates, spotOf } from "../board/coordinates";

export const SEA = new Coordinates("ABCDEFGHIJ");

export type Mark = "miss" | "hit" | "sunk" | "dotted";

export const MARKS: Record<string, Mark> = { o: "miss", x: "hit", "#": "sunk", "-": "dotted" };

export function markAt(sea: SeaView, cell: string): Mark | undefined {
  return MARKS[SEA.read(sea.cells, cell)];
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
