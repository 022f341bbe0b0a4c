import { t } from "../../i18n";
import { other } from "../board/seats";
import type { Play } from "../game";
import type { BaghChal } from ".";
import { Board } from "./Board";
import { Help } from "./Help";
import { brief, ending, figures, narrate, progress, summary, whyRefused } from "./narration";
import { PORTRAITS } from "./Plate";
import { ANIMAL_OF, POINTS, sideOf } from "./points";
import { addressOf, studyOf } from "./study/study";

export default {
  Board,
  Help,
  swapsBoards: false,
  side(table, seat) {
    const side = sideOf(seat, table.first);
    return {
      name: t(`bagh-sides-${side}`),
      picture: PORTRAITS[ANIMAL_OF[side]],
      colour: side === "tigers" ? "warm" : "cool",
    };
  },
  progress,
  figures,
  narrate,
  brief,
  ending,
  refusal: whyRefused,
  summary,
  analyse({ view, turn, first, names, rules: { repetition } }, frames) {
    const moves = frames.flatMap(({ move }) => move ?? []);
    const players = { goats: names[first], tigers: names[other(first)] };
    return addressOf({ ...studyOf(frames[0]?.view ?? view, moves, turn), names: players, repetition });
  },
  typed: {
    example: "c3, a1-b2",
    parse(text) {
      const points = POINTS.parse(text);
      return points.length === 1 || points.length === 2 ? { type: "move", move: points.join("-") } : null;
    },
  },
} satisfies Play<BaghChal>;
