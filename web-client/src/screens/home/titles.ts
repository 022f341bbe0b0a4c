/** A match in a few words, for the lists and the call. */

import { gameOf } from "../../games";
import { namesApart, other } from "../../games/board/seats";
import { briefLevel } from "../../games/setup/levels";
import { t } from "../../i18n";
import { placeNotes } from "../../session/player/notes";
import { type Challenge, challengeAt } from "../../session/player/places";
import type { Seat, Summary } from "../../wire";

export function rivalIn({ room, game, opponent, origin, level, strength, names, you, status }: Summary): string | null {
  const { muted, label } = placeNotes(room);
  const name = (seat: Seat) =>
    (!(muted && origin === "strangers") && names[seat]) || label || t("table-player", { number: seat + 1 });
  const played = gameOf({ game });
  // A summary that an earlier release stored has a level and no strength.
  if (level) return `${t("table-bot")} · ${briefLevel(played, strength ?? played.ladder[level])}`;
  if (opponent === "local") return namesApart(name).join(", ");
  return status === "waiting" ? label || (challengeAt(room)?.name ?? null) : name(other(you));
}

export function titleOf({ summary }: { summary: Summary }): string {
  return [gameOf(summary).name(), rivalIn(summary)].filter(Boolean).join(" · ");
}

export function challengeTitle({ game, name }: Challenge): string {
  return `${gameOf({ game }).name()} · ${name}`;
}
