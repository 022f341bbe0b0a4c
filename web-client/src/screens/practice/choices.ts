/** Pure functions that choose what to practise next. `record.ts` stores what they choose from. */

export const DAY_MS = 86_400_000;

/** In the order in which a newcomer meets them. */
export const TURNS = ["lesson", "bot", "puzzle"] as const;
export type Turn = (typeof TURNS)[number];

/** Puzzles give way to something else after so many. */
export const PUZZLES_IN_A_TURN = 3;

/** Lessons, bots and puzzles take turns: it is the turn of the one that was done longest ago. */
export function nextTurn(doneAt: (turn: Turn) => number, hasMore: (turn: Turn) => boolean): Turn {
  return TURNS.filter(hasMore).sort((a, b) => doneAt(a) - doneAt(b))[0] ?? "bot";
}

/** A skill is in tenths of a difficulty, so 10 to 19 gets easy puzzles. */
const [LOWEST_SKILL, HIGHEST_SKILL] = [10, 39];

export function difficultyFor(skill: number): number {
  return Math.floor(skill / 10);
}

/** For a theme that the player has not tried, from the strongest bot that they have beaten. */
export function firstSkill(beaten: number, ladder: { medium: number; hard: number }): number {
  if (beaten >= ladder.hard) return 30;
  return beaten >= ladder.medium ? 20 : LOWEST_SKILL;
}

/** A miss costs twice what a solve gains, so a player settles where they solve two in three at the first try. */
export function skillAfter(skill: number, atFirstTry: boolean): number {
  return Math.min(HIGHEST_SKILL, Math.max(LOWEST_SKILL, skill + (atFirstTry ? 3 : -6)));
}

export interface Candidate {
  number: number;
  theme: string;
  difficulty: number;
}

/** Stands in for a random number from 0 to 1. Multiples of the golden ratio spread evenly over that range. */
const spread = (count: number): number => (count * 0.618_033_988_7) % 1;

/**
 * A weak theme comes up more often, at the difficulty that is nearest to the player's skill in it. The choice depends on
 * `tried`, the number of puzzles tried, and not on chance, so the page offers the same puzzle until another is tried.
 */
export function nextPuzzle(
  candidates: Candidate[],
  skillIn: (theme: string) => number,
  tried: number,
  current = 0,
): Candidate | undefined {
  const others = candidates.filter(({ number }) => number !== current);
  const tickets = [...new Set(others.map(({ theme }) => theme))].flatMap((theme) =>
    Array<string>(Math.round((HIGHEST_SKILL + 10 - skillIn(theme)) ** 2 / 100)).fill(theme),
  );
  const theme = tickets[Math.floor(spread(tried + current) * tickets.length)] ?? "";
  const ofTheme = others.filter((puzzle) => puzzle.theme === theme);
  const wanted = difficultyFor(skillIn(theme));
  const distance = ({ difficulty }: Candidate) => Math.abs(difficulty - wanted);
  const nearest = Math.min(...ofTheme.map(distance));
  const fitting = ofTheme.filter((puzzle) => distance(puzzle) === nearest);
  // Taking the next higher number keeps Skip from going round a few puzzles.
  if (current) return fitting.find(({ number }) => number > current) ?? fitting[0];
  return fitting[Math.floor(spread(tried * 7) * fitting.length)];
}

/** A mistake that was shown and not solved at the first try comes back after this. */
export const MISTAKE_RETURNS_MS = 3 * DAY_MS;

/** The one that has waited longest. */
export function dueMistake<Mistake extends { due: number }>(mistakes: Mistake[], now: number): Mistake | undefined {
  return mistakes.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due)[0];
}

const MOST_POINTS = 25;

/** Once there are many, a few rounds make one point of the chart, so that it shows the trend and not the noise. */
export function averaged(points: { at: number; value: number }[]): { at: number; value: number }[] {
  const size = Math.ceil(points.length / MOST_POINTS);
  return points.flatMap(({ at }, index) => {
    if ((points.length - 1 - index) % size !== 0) return [];
    const group = points.slice(Math.max(0, index + 1 - size), index + 1);
    return { at, value: group.reduce((sum, { value }) => sum + value, 0) / group.length };
  });
}
