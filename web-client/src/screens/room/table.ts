import { namesApart, other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { numeral, t } from "../../i18n";
import { placeNotes } from "../../session/player/notes";
import type { BySeat, Seat, State } from "../../wire";

/** A name, cut to the length that the few lines above the board have room for. Its number, if it has one, stays. */
export function brief(name: string): string {
  const number = name.match(/ \p{Nd}$/u)?.[0] ?? "";
  const letters = name.slice(0, name.length - number.length).match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > 14 ? `${letters.slice(0, 12).join("").trimEnd()}…${number}` : name;
}

/** `reader` is the seat that may be called "You". */
export function seatNames(
  { room, seats, opponent, level, strangers, you }: State,
  reader: Seat | null,
): BySeat<string> {
  return namesApart((seat) => {
    const { kind, name } = seats[seat];
    if (kind === "bot" && level) return t(`bots-${level}`);
    // On one device both names stand in nearly every line.
    if (opponent === "local" && name) return brief(name);
    if (seat === reader) return name || t("table-you");
    // A stranger's name can be as rude as their lines.
    return (!(strangers && seat !== you && placeNotes(room).muted) && name) || t("table-player", { number: seat + 1 });
  });
}

export function tableOf(state: State): Table {
  const { rules, view, status, turn, first, awaiting } = state;
  const ended = status === "round_over" || status === "over";
  const outcome = ended ? (state.results[state.round - 1] ?? null) : null;
  const shared = state.opponent === "local" && state.you !== null;
  return {
    rules,
    view,
    status,
    turn,
    first,
    awaiting,
    outcome,
    // Whoever made the winning move is still holding the device.
    viewer: shared ? (outcome?.winner ?? state.you) : state.you,
    you: shared ? null : state.you,
    names: seatNames(state, shared ? null : state.you),
  };
}

/** The person at the other end, if the viewer is playing one. */
export function friendOf({ opponent, you, status }: State): Seat | null {
  return opponent === "friend" && you !== null && status !== "waiting" ? other(you) : null;
}

/** A style that gives each seat the colour of its pieces. */
export function seatColours(table: Table, play: Play): Record<string, string> {
  const colourOf = (seat: Seat) => play.side?.(table, seat).colour ?? (seat === 0 ? "warm" : "cool");
  return { "--seat-0": `var(--${colourOf(0)})`, "--seat-1": `var(--${colourOf(1)})` };
}

/** "2–1", the viewer's first. */
export function scoreText({ you }: Table, score: BySeat<number>): string {
  return `${numeral(score[you ?? 0])}–${numeral(score[other(you ?? 0)])}`;
}

/** The link to the tournament or the group that a match belongs to. */
export function wayBack({ tournament, group }: State): { icon: "cup" | "pair"; label: string; href: string } | null {
  if (tournament) return { icon: "cup", label: t("ways-toTournament"), href: `t/${tournament}` };
  return group ? { icon: "pair", label: t("ways-toGroup"), href: `g/${group}` } : null;
}
