import type { GameId, MemberView, WinsAndLosses } from "../../wire";

export const PERIODS = ["month", "year", "all"] as const;
export type Period = (typeof PERIODS)[number];

export interface TableRow {
  row: MemberView;
  /** Null, like the rank, for someone who has not played in the period. */
  results: WinsAndLosses | null;
  /** Tied members share a rank. */
  rank: number | null;
}

/** The table, best first: by rating, or else by wins, then draws, then the fewest losses. */
export function standings(members: MemberView[], game: GameId, period: Period, byRating: boolean): TableRow[] {
  const scored = members.map((row) => {
    const standing = row[game];
    const results = standing && (period === "all" ? standing : standing[period]);
    if (!results || results.won + results.drawn + results.lost === 0) return { row, results: null, score: [0] };
    return {
      row,
      results,
      score: byRating ? [1, standing.rating ?? 0] : [1, results.won, results.drawn, -results.lost],
    };
  });
  const gap = (a: number[], b: number[]) => a.map((part, index) => (b[index] ?? 0) - part).find(Boolean) ?? 0;
  scored.sort((a, b) => gap(a.score, b.score) || a.row.name.localeCompare(b.row.name));
  let rank = 0;
  return scored.map(({ row, results, score }, index) => {
    const above = scored[index - 1];
    if (!above || gap(above.score, score) !== 0) rank = index + 1;
    return { row, results, rank: results && rank };
  });
}
