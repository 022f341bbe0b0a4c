import type { BaghChalView, Outcome } from "../../wire";
import type { CellInfo } from "../board/Grid";
import type { Happening, Table } from "../game";
import type { BaghChal } from ".";
import { animalAt, GOATS_TO_CAPTURE, POINTS, readMove } from "./points";
import { words } from "./strings/play";

export function describePoint(view: BaghChalView, point: string): CellInfo {
  return {
    state: words().point[animalAt(view.board, point) ?? "empty"],
    description: view.trapped.includes(point) ? words().trapped : undefined,
  };
}

function describeMove(view: BaghChalView, move: string): string {
  const { from, to } = readMove(move);
  if (!from) return view.in_hand === 0 ? words().lastPlaced(to) : words().placed(to);
  if (view.last_capture) return words().jumped(from, to, view.last_capture);
  return words().stepped[animalAt(view.board, to) ?? "goat"](from, to);
}

/** A takeback also counts as a turn, but leaves as `last` a move that could not have followed. */
function wasTakenBack(now: Table<BaghChal>, before: Table<BaghChal>): boolean {
  const { legal, captured, in_hand } = before.view;
  if (now.turn <= before.turn) return false;
  if (now.view.captured < captured || now.view.in_hand > in_hand) return true;
  return now.turn === before.turn + 1 && legal.length > 0 && !legal.includes(now.view.last ?? "");
}

/** Only for a player who can make that move now, which in a replay no one can. */
function firstMoveHint({ view, turn, viewer, awaiting }: Table<BaghChal>): string | null {
  const toMove = awaiting.some((seat) => seat === viewer) && view.legal.length > 0;
  return toMove && turn < 2 ? words().howToStart[view.to_move] : null;
}

export function narrate(now: Table<BaghChal>, before: Table<BaghChal> | null): Happening | null {
  const { view } = now;
  if (before?.turn === now.turn) return null;
  if (before && wasTakenBack(now, before)) return { text: words().takenBack, sound: "step" };
  const hint = firstMoveHint(now);
  if (!view.last) return hint ? { text: hint } : null;
  const newlyTrapped = view.trapped.length > (before?.view.trapped.length ?? 0);
  const trapped = newlyTrapped && words().tigersTrapped(view.trapped.length);
  const text = [describeMove(view, view.last), trapped, hint].filter(Boolean).join(" ");
  return before ? { text, sound: view.last_capture ? "strike" : "step" } : { text };
}

export function ending({ view }: Table<BaghChal>, { reason }: Outcome): string | null {
  const { endings } = words();
  switch (reason) {
    case "tigers_trapped":
    case "goats_trapped":
      return view.barred.length > 0 ? endings.barred[view.to_move] : endings[reason];
    case "goats_captured":
    case "repetition":
    case "no_progress":
      return endings[reason];
    default:
      return null;
  }
}

export function summary({ view }: Table<BaghChal>): string {
  const { sides, trapped, inHand, captured } = words();
  const lists: [label: string, points: string[]][] = [
    [sides.tigers, POINTS.having(view.board, "T")],
    [trapped, view.trapped],
    [sides.goats, POINTS.having(view.board, "G")],
  ];
  const filled = lists.flatMap(([label, points]) => (points.length > 0 ? [`${label}: ${points.join(", ")}`] : []));
  return `${[...filled, inHand(view.in_hand), captured(view.captured, GOATS_TO_CAPTURE)].join(". ")}.`;
}
