import type { Play } from "../game";
import type { BaghChal } from ".";
import { Board } from "./Board";
import { brief } from "./moves";
import { ending, narrate, summary } from "./narration";
import { PORTRAITS } from "./Plate";
import { ANIMAL_OF, POINTS, sideOf } from "./points";
import { figures, progress } from "./score";
import { words } from "./strings/play";

export default {
  Board,
  handOverMs: 0,
  offers: ["takeback", "draw"],
  side(table, seat) {
    const side = sideOf(seat, table.first);
    return {
      name: words().sides[side],
      picture: PORTRAITS[ANIMAL_OF[side]],
      colour: side === "tigers" ? "warm" : "cool",
    };
  },
  progress,
  figures,
  narrate,
  brief,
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
