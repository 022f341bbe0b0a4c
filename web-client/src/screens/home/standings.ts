/** How a place stands, for the lists on the home page and the player's own. */

import { t } from "../../i18n";
import type { Place, Summary } from "../../wire";

const UNITS = [
  ["days", 86_400_000],
  ["hours", 3_600_000],
  ["minutes", 60_000],
] as const;

export function ago(time: number): string {
  const passed = Date.now() - time;
  const unit = UNITS.find(([, length]) => passed >= length);
  return unit ? t(`myGames-ago-${unit[0]}`, { count: Math.floor(passed / unit[1]) }) : t("myGames-justNow");
}

export function verdictOf({ opponent, winner, called_off, you }: Summary): string | null {
  if (winner === null) return called_off ? t("myGames-calledOff") : t("myGames-drawn");
  if (opponent === "local") return null;
  return winner === you ? t("myGames-won") : t("myGames-lost");
}

export function tournamentStanding({ status, you, rank, players }: Extract<Place, { kind: "tournament" }>): string {
  const standing = rank === null ? t(`myGames-tournament-${status}`) : t("myGames-tournament-rank", { rank, players });
  return you.organiser ? `${standing} · ${t("myGames-tournament-organiser")}` : standing;
}
