import { t } from "../../i18n";
import type { BaghChalView, Seat, Side } from "../../wire";
import type { Table } from "../game";
import type { BaghChal } from ".";

const SEAT_OF: Record<Side, Seat> = { goats: 0, tigers: 1 };

/** A position as a board draws it, outside any match. With no side that is `yours`, both may be played. */
export function freeTable(view: BaghChalView, turn: number, yours?: Side): Table<BaghChal> {
  return {
    rules: { repetition: "draw" },
    view,
    status: "playing",
    turn,
    first: SEAT_OF.goats,
    awaiting: [SEAT_OF[view.to_move]],
    outcome: null,
    viewer: SEAT_OF[yours ?? view.to_move],
    you: yours ? SEAT_OF[yours] : null,
    names: [t("bagh-sides-goats"), t("bagh-sides-tigers")],
  };
}
