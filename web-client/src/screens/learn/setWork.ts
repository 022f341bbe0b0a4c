/** A lesson or puzzles that were opened from a group's page lead back there. */

import { t } from "../../i18n";
import type { Assignment, GameId, Id } from "../../wire";

let current: { group: Id; work: Assignment } | null = null;

export function beginSetWork(group: Id, work: Assignment): void {
  current = { group, work };
}

export function endSetWork(): void {
  current = null;
}

/** The link to the group that has set this lesson, or this puzzle by its number. */
export function wayToGroup(game: GameId, part: string | number): { href: string; label: string } | undefined {
  if (current?.work.game !== game || ![current.work.lesson, ...current.work.puzzles].includes(part)) return undefined;
  return { href: `g/${current.group}`, label: t("exercise-toGroup") };
}
