/** To a player, a bot's strength is its level. */

import { t } from "../../i18n";
import type { LadderSide } from "../../session/player/ladder";
import type { Level } from "../../wire";
import type { Game } from "../game";

function nameOf({ ladder }: Game, strength: number): string | undefined {
  const level = (Object.keys(ladder) as Level[]).find((level) => ladder[level] === strength);
  return level && t(`levels-${level}`);
}

/** "Easy", or "Level 3". */
export function briefLevel(game: Game, strength: number): string {
  return nameOf(game, strength) ?? t("level-numbered", { strength });
}

/** "Level 2 (Easy)", or "Level 3". */
export function fullLevel(game: Game, strength: number): string {
  const name = nameOf(game, strength);
  return name ? t("level-named", { strength, name }) : t("level-numbered", { strength });
}

export function strengthsOf({ ladder }: Game): number[] {
  return Array.from({ length: ladder.expert }, (_, index) => index + 1);
}

/** Each has a ladder of its own. The name is null where the sides are alike. */
export function sidesOf(game: Game): { side: LadderSide; name: string | null }[] {
  return game.sides?.().map((name, side) => ({ side: side as LadderSide, name })) ?? [{ side: 0, name: null }];
}
