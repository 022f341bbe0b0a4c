// Sea Battle with the notebook fleet, for both peers. A sea's `cells` are written as in Chautari's protocol.

export const UNSHOT = ".".repeat(100);

export function indexOf(cell) {
  const match = /^([A-J])(10|[1-9])$/.exec(cell);
  return match ? (Number(match[2]) - 1) * 10 + match[1].charCodeAt(0) - 65 : -1;
}

/** Each ship as the indexes of its cells. */
export function hullsOf(ships) {
  return ships.map(({ bow, size, dir }) =>
    Array.from({ length: size }, (_, step) => indexOf(bow) + step * (dir === "across" ? 1 : 10)),
  );
}

/** The cells after a shot, or null if it is not allowed. */
export function shoot(cells, hulls, index) {
  if (cells[index] !== ".") return null;
  const hull = hulls.find((ship) => ship.includes(index));
  const after = cells.slice(0, index) + (hull ? "x" : "o") + cells.slice(index + 1);
  if (!hull || hull.some((part) => after[part] === ".")) return after;
  const touches = (at) =>
    hull.some((part) => Math.abs((part % 10) - (at % 10)) < 2 && Math.abs(rowOf(part) - rowOf(at)) < 2);
  return Array.from(after, (mark, at) => (hull.includes(at) ? "#" : mark === "." && touches(at) ? "-" : mark)).join("");
}

export function isDefeated(cells, hulls) {
  return hulls.every((hull) => cells[hull[0]] === "#");
}

function rowOf(index) {
  return Math.floor(index / 10);
}
