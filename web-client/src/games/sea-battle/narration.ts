import { numeral, person, t } from "../../i18n";
import type { BySeat, SeaBattleView, Seat, SeaView } from "../../wire";
import { other, SEATS } from "../board/seats";
import type { Brief, Happening, Play, Table } from "../game";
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

export function brief({ seas }: SeaBattleView, mover: Seat): Brief {
  const sea = seas[other(mover)];
  const cells = latestShots(sea);
  const sunk = sunkBy(sea, cells);
  const named = (mark: Mark) => {
    const marked = cells.filter((cell) => markAt(sea, cell) === mark);
    const sizes = mark === "sunk" ? ` (${numeral(sunk.map(({ size }) => size).join(", "))})` : "";
    return marked.length > 0 ? `${marked.join(" ")} ${t(`sea-cell-${mark}`)}${sizes}` : [];
  };
  const text = (["sunk", "hit", "miss"] as const).flatMap(named).join(", ");
  return { text, weight: sunk.length > 0 ? 2 : cells.some((cell) => markAt(sea, cell) === "hit") ? 1 : 0 };
}

export function recall(past: SeaBattleView, present: SeaBattleView, viewer: Seat): SeaBattleView {
  const seas: SeaBattleView["seas"] = [...past.seas];
  seas[viewer] = { ...seas[viewer], ships: present.seas[viewer].ships };
  return { ...past, seas };
}

const hits = ({ cells }: SeaView) => cells.replace(/[^x#]/g, "").length;
const shots = ({ cells }: SeaView) => cells.replace(/[^ox#]/g, "").length;

export function progress({ view }: Table<SeaBattle>, seat: Seat): ReturnType<Play["progress"]> {
  const sea = view.seas[other(seat)];
  const done = sunkShips(sea).length;
  return { done, of: done + sea.afloat.length, label: t("sea-figures-sunk") };
}

export function figures({ view: { seas } }: Table<SeaBattle>): ReturnType<Play["figures"]> {
  // A seat's shots are recorded on the opponent's sea.
  const each = (read: (sea: SeaView) => number | string): BySeat<string> => [
    numeral(read(seas[1])),
    numeral(read(seas[0])),
  ];
  return [
    { label: t("sea-figures-sunk"), values: each((sea) => sunkShips(sea).length) },
    { label: t("sea-figures-shots"), values: each(shots) },
    {
      label: t("sea-figures-accuracy"),
      values: each((sea) => (shots(sea) ? `${Math.round((100 * hits(sea)) / shots(sea))}%` : "")),
    },
  ];
}
