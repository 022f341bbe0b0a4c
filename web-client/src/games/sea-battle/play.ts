import { other } from "../board/seats";
import type { Play } from "../game";
import type { SeaBattle } from ".";
import { Board } from "./Board";
import { isPlacing, SEA } from "./chart";
import { brief, recall } from "./moves";
import { narrate, summary } from "./narration";
import { figures, progress } from "./score";
import { words } from "./strings/play";

export default {
  Board,
  setUp: {
    underway: isPlacing,
    prompt: () => words().placeYourShips,
    waitingFor: (name) => words().isPlacing(name),
  },
  handOverMs: 1000,
  offers: [],
  progress,
  figures,
  narrate,
  brief,
  recall,
  ending({ you, names }, { reason, winner }) {
    if (reason !== "fleet_sunk" || winner === null) return null;
    if (you === null) return words().fleetSunk(names[other(winner)]);
    return winner === you ? words().theirFleetSunk : words().yourFleetSunk;
  },
  refusal: (rule) => new Map(Object.entries(words().refusals)).get(rule) ?? null,
  summary,
  typed: {
    example: "B7",
    parse(text) {
      const [cell, ...more] = SEA.parse(text);
      return cell && more.length === 0 ? { type: "shoot", cell } : null;
    },
  },
} satisfies Play<SeaBattle>;
