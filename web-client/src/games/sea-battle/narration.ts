import type { Seat, SeaView } from "../../wire";
import { other } from "../board/seats";
import type { Happening, Sound, Table } from "../game";
import type { SeaBattle } from ".";
import { isPlacing, markAt, SEA, shipAt, sunkShips } from "./chart";
import { words } from "./strings/play";

export function seaName({ you, names }: Table<SeaBattle>, owner: Seat): string {
  if (you === null) return words().seaOf(names[owner]);
  return owner === you ? words().yourSea : words().opponentsSea;
}

/** A grid's accessible name, which on one device too is seen from the side of whoever holds it. */
export function seaLabel(table: Table<SeaBattle>, owner: Seat): string {
  return seaName({ ...table, you: table.viewer }, owner);
}

/** The opponent's sea comes first. */
function ownersFor({ viewer }: Table<SeaBattle>): Seat[] {
  return [other(viewer ?? 0), viewer ?? 0];
}

function latestResult(sea: SeaView, cell: string): Required<Happening> {
  const mark = markAt(sea, cell);
  if (mark === "sunk") return { text: words().sank(shipAt(sea.ships, cell)?.size ?? 1), sound: "crash" };
  return mark === "hit" ? { text: words().hit, sound: "strike" } : { text: words().missed, sound: "splash" };
}

export function narrate(now: Table<SeaBattle>, before: Table<SeaBattle> | null): Happening | null {
  const sentences: string[] = [];
  let sound: Sound | undefined;
  for (const owner of ownersFor(now)) {
    const sea = now.view.seas[owner];
    if (!sea.last || sea.last === before?.view.seas[owner].last) continue;
    const shooter = other(owner);
    const result = latestResult(sea, sea.last);
    const shot = shooter === now.you ? words().youFired(sea.last) : words().fired(now.names[shooter], sea.last);
    sentences.push(`${shot} ${result.text}`);
    sound = result.sound;
  }
  if (sentences.length > 0) return { text: sentences.join(" "), sound: before ? sound : undefined };
  return before && isPlacing(before.view) && !isPlacing(now.view) ? { text: words().bothReady } : null;
}

function seaSummary(table: Table<SeaBattle>, owner: Seat): string {
  const sea = table.view.seas[owner];
  const { summary, afloat } = words();
  const sunk = sunkShips(sea);
  const lists: [label: string, items: string[]][] = [
    [
      summary.ships,
      sea.ships
        .filter((ship) => !sunk.includes(ship))
        .map(({ size, bow, dir }) => summary.ship(size, bow, words()[dir])),
    ],
    [summary.hits, SEA.having(sea.cells, "x")],
    [summary.sunk, SEA.having(sea.cells, "#")],
    [summary.misses, SEA.having(sea.cells, "o")],
  ];
  const filled = lists
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label}: ${items.join(", ")}.`);
  return [`${seaName(table, owner)}.`, afloat(sea.afloat), ...filled].join(" ");
}

export function summary(table: Table<SeaBattle>): string {
  const owners = ownersFor(table).slice(isPlacing(table.view) ? 1 : 0);
  return owners.map((owner) => seaSummary(table, owner)).join(" ");
}
