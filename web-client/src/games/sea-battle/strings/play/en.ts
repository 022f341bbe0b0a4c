import { plurals } from "../../../../i18n/plural";

const plural = plurals("en");
const cells = (size: number) => plural(size, { one: "# cell", other: "# cells" });

export default {
  yourSea: "Your sea",
  opponentsSea: "Opponent's sea",
  seaOf: (name: string) => `${name}'s sea`,
  cell: { unknown: "unknown", water: "water", ship: "ship", miss: "miss", hit: "hit", sunk: "sunk", dotted: "empty" },
  latestShot: "Latest shot",
  left: (count: number) => `${count} afloat`,
  afloat: (sizes: number[]) => (sizes.length > 0 ? `Ships afloat, by size: ${sizes.join(", ")}.` : "No ships afloat."),

  placeYourShips: "Place your ships",
  isPlacing: (name: string) => `${name} is placing ships`,
  howToPlace: "Drag a ship, or tap it and then the water. Tap it again to turn it.",
  spacing: { apart: "Ships may not touch, even at a corner.", touching: "Ships may touch, but not overlap." },
  shuffle: "Shuffle",
  shuffled: "The ships lie in a new layout.",
  ready: "Ready",
  fleetReady: "Your fleet is in place.",
  across: "across",
  down: "down",
  lifted: (size: number): string =>
    size > 1 ? "Ship lifted. Tap water to move it, or the ship to turn it." : "Ship lifted. Tap water to move it.",
  liftFirst: "First tap a ship to lift it.",
  nothingToTurn: "A ship of one cell needs no turning.",
  shipLies: (size: number, bow: string, direction: string) => `Ship of ${cells(size)} at ${bow}, ${direction}.`,

  fire: "Fire",
  toPick: (count: number) => `Pick ${count}`,
  picked: (cells: string[], left: number) =>
    `${cells.length > 0 ? `Aimed at ${cells.join(", ")}. ` : ""}Pick ${left} more.`,
  aimed: (cells: string[], last: string) => `Aimed at ${cells.join(", ")}. Tap ${last} again, or Fire.`,

  bothReady: "Both fleets are in place.",
  youFired: (cell: string) => `You fired at ${cell}:`,
  fired: (name: string, cell: string) => `${name} fired at ${cell}:`,
  salvo: (name: string | null) => (name === null ? "Your salvo." : `${name}'s salvo.`),
  list: (label: string, items: string[]) => `${label}: ${items.join(", ")}.`,
  missed: "miss.",
  hit: "hit!",
  sank: (size: number) => `sunk! A ship of ${cells(size)}.`,
  theirFleetSunk: "You sank the whole fleet.",
  yourFleetSunk: "Your whole fleet is sunk.",
  fleetSunk: (name: string) => `${name}'s whole fleet is sunk.`,

  refusals: {
    wrong_fleet: "Those are not the ships of this fleet.",
    off_sea: "The ship would hang over the edge of the sea.",
    overlap: "The ship would overlap another.",
    touching: "Ships may not touch, even at a corner.",
    wrong_count: "A salvo takes one cell for each shell, all different.",
    already_shot: "That cell has already been shot. Choose another.",
    dotted: "No ship can lie next to a sunk one. Choose another cell.",
    still_placing: "Shooting starts when both fleets are ready.",
    already_placed: "After Ready, ships can't be moved.",
  },
  ownSea: "This is your own sea. Fire at the other one.",
  figures: { sunk: "Ships sunk", shots: "Shots", accuracy: "On target" },
  summary: {
    ships: "Ships",
    ship: (size: number, bow: string, direction: string) => `${cells(size)} ${direction} from ${bow}`,
    sunkAt: (size: number, at: string) => `${at} (${cells(size)})`,
    hits: "Hits",
    sunk: "Sunk",
    misses: "Misses",
  },
};
