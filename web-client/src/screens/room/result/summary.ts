import { other } from "../../../games/board/seats";
import { numeral, t } from "../../../i18n";
import type { BySeat, Seat } from "../../../wire";
import type { Sitting } from "../sitting";
import { scoreText } from "../table";

/** What the card and its picture both show. Every pair is from left to right. */
export interface Summary {
  seats: BySeat<Seat>;
  /** Of the match once it is over, and until then of the round. */
  winner: Seat | null;
  score: string;
  /** The round that the figures are of, where the match has several. */
  round: string | null;
  figures: { label: string; values: BySeat<string> }[];
  tally: string | null;
}

export function summaryOf({ state, table, play }: Sitting): Summary {
  const near = table.you ?? 0;
  const tally = state.final_tally ?? state.tally;
  const drawn = tally?.drawn ? ` · ${t("result-drawn", { count: numeral(tally.drawn) })}` : "";
  return {
    seats: [near, other(near)],
    winner: state.status === "over" ? state.winner : (table.outcome?.winner ?? null),
    score: scoreText(table, state.score),
    round: state.rounds > 1 ? t("result-ofRound", { round: state.round }) : null,
    figures: play.figures(table).map(({ label, values }) => ({ label, values: [values[near], values[other(near)]] })),
    tally: tally ? t("table-tally", { score: scoreText(table, tally.won) }) + drawn : null,
  };
}

/** The marigolds of a winner's garland, in radii of the emblem from its middle. */
export const GARLAND = Array.from({ length: 11 }, (_, index) => {
  const angle = Math.PI * (index / 8 - 1 / 8);
  return { x: 1.16 * Math.cos(angle), y: 1.16 * Math.sin(angle), colour: index % 2 ? "#e8791a" : "#f2b827" };
});

export const MARIGOLD = 0.22;
