import type { Play } from "../game";
import type { BaghChal } from ".";
import { Board } from "./Board";
import { ending, narrate, summary } from "./narration";
import { POINTS, sideOf } from "./points";
import { words } from "./strings/play";

export default {
  Board,
  handOverMs: 0,
  offers: ["takeback", "draw"],
  side: (table, seat) => words().sides[sideOf(seat, table.first)],
  narrate,
  ending,
  refusal: (rule) => new Map(Object.entries(words().refusals)).get(rule) ?? null,
  summary,
  typed: {
    example: "c3, a1-b2",
    parse(text) {
      const points = POINTS.parse(text);
      return points.length === 1 || points.length === 2 ? { type: "move", move: points.join("-") } : null;
    },
  },
} satisfies Play<BaghChal>;
