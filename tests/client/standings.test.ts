import { expect, test } from "vitest";
import { type Period, standings } from "../../web-client/src/screens/group/standings";
import type { MemberView } from "../../web-client/src/wire";

type Results = [won: number, drawn: number, lost: number];

const resultsOf = ([won, drawn, lost]: Results) => ({ won, drawn, lost });

function member(name: string, rating: number, all: Results, month: Results): MemberView {
  const bagh_chal = { ...resultsOf(all), year: resultsOf(all), month: resultsOf(month), rating, provisional: false };
  return { member: 0, name, here: false, bagh_chal };
}

const MEMBERS = [
  { member: 0, name: "Newcomer", here: false, bagh_chal: null },
  member("Keen", 1450, [9, 0, 12], [0, 0, 2]),
  member("Strong", 1700, [5, 0, 0], [0, 0, 0]),
  member("Level B", 1500, [5, 1, 3], [1, 0, 0]),
  member("Level A", 1500, [5, 1, 4], [1, 0, 0]),
];

test.each<[Period, boolean, string[]]>([
  ["all", true, ["1 Strong", "2 Level A", "2 Level B", "4 Keen", "null Newcomer"]],
  ["all", false, ["1 Keen", "2 Level B", "3 Level A", "4 Strong", "null Newcomer"]],
  ["month", false, ["1 Level A", "1 Level B", "3 Keen", "null Newcomer", "null Strong"]],
])(
  "the table of %s, by rating: %s, shares equal places and has none for those with no game",
  (period, byRating, order) => {
    expect(standings(MEMBERS, "bagh_chal", period, byRating).map(({ rank, row }) => `${rank} ${row.name}`)).toEqual(
      order,
    );
  },
);
