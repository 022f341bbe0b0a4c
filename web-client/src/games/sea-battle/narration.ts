import { numeral, person, t } from "../../i18n";
import type { Seat, SeaView } from "../../wire";
import { other, SEATS } from "../board/seats";
import type { Happening, Table } from "../game";
import type { SeaBattle } from ".";
import { coordinatesOf, covers, isPlacing, latestShots, type Mark, markAt, shipAt, sunkBy, sunkShips } from "./chart";

export function seaName({ you, names }: Table<SeaBattle>, owner: Seat): string {
  if (you === null) return t("sea-seaOf", { name: names[owner] });
  return owner === you ? t("sea-yourSea") : t("sea-opponentsSea");
}

/** A grid's accessible name, which on one device too is seen from the side of whoever holds it. */
export function seaLabel(table: Table<SeaBattle>, owner: Seat): string {
  return seaName({ ...table, you: table.viewer }, owner);
}

/** The opponent's sea comes first. */
function ownersFor({ viewer }: Table<SeaBattle>): Seat[] {
  return [other(viewer ?? 0), viewer ?? 0];
}

function listed(lists: [label: string, items: string[]][]): string[] {
  return lists
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => t("sea-list", { label, items: items.join(", ") }));
}

function shotResult(sea: SeaView, cell: string): string {
  const mark = markAt(sea, cell);
  if (mark === "sunk") return t("sea-sank", { size: shipAt(sea.ships, cell)?.size ?? 1 });
  return mark === "hit" ? t("sea-hit") : t("sea-missed");
}

function salvoResult(sea: SeaView, cells: string[]): string {
  const having = (mark: Mark) => cells.filter((cell) => markAt(sea, cell) === mark);
  const sunk = sunkBy(sea, cells).map((ship) =>
    t("sea-summary-sunkAt", { size: ship.size, at: cells.filter((cell) => covers(ship, cell)).join(", ") }),
  );
  return listed([
    [t("sea-summary-sunk"), sunk],
    [t("sea-summary-hits"), having("hit")],
    [t("sea-summary-misses"), having("miss")],
  ]).join(" ");
}

function turnAt({ view, you, names }: Table<SeaBattle>, owner: Seat): string {
  const [sea, shooter] = [view.seas[owner], other(owner)];
  const name = shooter === you ? null : names[shooter];
  const [cell = "", ...more] = latestShots(sea);
  if (more.length > 0) return `${t("sea-salvo", person(name))} ${salvoResult(sea, [cell, ...more])}`;
  return `${name === null ? t("sea-youFired", { cell }) : t("sea-fired", { name, cell })} ${shotResult(sea, cell)}`;
}

export function narrate(now: Table<SeaBattle>, before: Table<SeaBattle> | null): Happening | null {
  if (!before) return null;
  const owner = SEATS.find((seat) => now.view.seas[seat].last !== before.view.seas[seat].last);
  if (owner !== undefined) return { text: turnAt(now, owner) };
  return isPlacing(before.view) && !isPlacing(now.view) ? { text: t("sea-bothReady") } : null;
}

function seaSummary(table: Table<SeaBattle>, owner: Seat): string {
  const sea = table.view.seas[owner];
  const sunk = sunkShips(sea);
  const lists: [label: string, items: string[]][] = [
    [
      t("sea-summary-ships"),
      sea.ships
        .filter((ship) => !sunk.includes(ship))
        .map(({ size, bow, dir }) => t("sea-summary-ship", { size, bow, direction: t(`sea-direction-${dir}`) })),
    ],
    [t("sea-summary-hits"), coordinatesOf(sea).having(sea.cells, "x")],
    [t("sea-summary-sunk"), coordinatesOf(sea).having(sea.cells, "#")],
    [t("sea-summary-misses"), coordinatesOf(sea).having(sea.cells, "o")],
  ];
  return [
    `${seaName(table, owner)}.`,
    t("sea-afloat", { sizes: numeral(sea.afloat.join(", ")), count: sea.afloat.length }),
    ...listed(lists),
  ].join(" ");
}

export function summary(table: Table<SeaBattle>): string {
  const owners = ownersFor(table).slice(isPlacing(table.view) ? 1 : 0);
  return owners.map((owner) => seaSummary(table, owner)).join(" ");
}
