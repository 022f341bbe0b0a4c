import { numeral, t } from "../../i18n";
import type { Sound } from "../../platform/sounds";
import type { BaghChalView, BySeat, Outcome, Seat, Side } from "../../wire";
import type { CellInfo } from "../board/Grid";
import type { Brief, Happening, Play, Table } from "../game";
import type { BaghChal } from ".";
import { animalAt, GOATS, GOATS_TO_CAPTURE, POINTS, readMove, sideOf } from "./points";

export function describePoint(view: BaghChalView, point: string): CellInfo {
  return {
    state: t(`bagh-point-${animalAt(view.board, point) ?? "empty"}`),
    description: view.trapped.includes(point) ? t("bagh-trapped") : undefined,
  };
}

/** The move that led to `view`, if any did. */
export function describeMove(view: BaghChalView): string {
  if (!view.last) return "";
  const { from, to } = readMove(view.last);
  if (!from) return view.in_hand === 0 ? t("bagh-lastPlaced", { point: to }) : t("bagh-placed", { point: to });
  if (view.last_capture) return t("bagh-jumped", { from, to, goat: view.last_capture });
  return t(`bagh-stepped-${animalAt(view.board, to) ?? "goat"}`, { from, to });
}

function newlyTrapped(view: BaghChalView, before?: BaghChalView): boolean {
  return view.trapped.length > (before?.trapped.length ?? 0);
}

/** A growl while the tiger is in the air, and a thud as it lands. */
const POUNCE: Sound = {
  voices: [
    ["sawtooth", 110, 62, 0.38],
    ["noise", 500, 1800, 0.2],
    ["triangle", 170, 50, 0.25, 0.34],
  ],
  buzz: [15, 320, 70],
};

/** The goat's step, and the bars that fall after it. */
const TRAP: Sound = {
  voices: [
    ["triangle", 320, 140, 0.09],
    ["square", 620, 540, 0.16, 0.32],
    ["triangle", 1480, 1400, 0.45, 0.32],
  ],
  buzz: [0, 320, 25, 50, 25],
};

export function soundOf(view: BaghChalView, before?: BaghChalView): Sound {
  if (view.last_capture) return POUNCE;
  return before && newlyTrapped(view, before) ? TRAP : "step";
}

export function whyRefused(rule: string): string | null {
  return t.optional(`bagh-refusals-${rule}`) ?? null;
}

/** Said only to a player who can make that move now, so never in a replay. */
function firstMoveHint({ view, turn, viewer, awaiting }: Table<BaghChal>): string | null {
  const toMove = awaiting.some((seat) => seat === viewer) && view.legal.length > 0;
  return toMove && turn < 2 ? t(`bagh-howToStart-${view.to_move}`) : null;
}

export function narrate(now: Table<BaghChal>, before: Table<BaghChal> | null): Happening | null {
  const { view } = now;
  const hint = firstMoveHint(now);
  if (!view.last) return hint ? { text: hint } : null;
  const trapped = newlyTrapped(view, before?.view) && t("bagh-tigersTrapped", { count: view.trapped.length });
  const text = [describeMove(view), trapped, hint].filter(Boolean).join(" ");
  return before ? { text, sound: soundOf(view, before.view) } : { text };
}

export function ending({ view }: Table<BaghChal>, { reason }: Outcome): string | null {
  switch (reason) {
    case "tigers_trapped":
    case "goats_trapped":
      return view.barred.length > 0 ? t(`bagh-endings-barred-${view.to_move}`) : t(`bagh-endings-${reason}`);
    case "goats_captured":
    case "repetition":
    case "no_progress":
      return t(`bagh-endings-${reason}`);
    default:
      return null;
  }
}

export function summary({ view }: Table<BaghChal>): string {
  const lists: [label: string, points: string[]][] = [
    [t("bagh-sides-tigers"), POINTS.having(view.board, "T")],
    [t("bagh-trapped"), view.trapped],
    [t("bagh-sides-goats"), POINTS.having(view.board, "G")],
  ];
  const filled = lists.flatMap(([label, points]) => (points.length > 0 ? [`${label}: ${points.join(", ")}`] : []));
  return `${[...filled, t("bagh-inHand", { count: view.in_hand }), t("bagh-captured", { count: view.captured, goal: GOATS_TO_CAPTURE })].join(". ")}.`;
}

export function brief({ last, last_capture }: BaghChalView): Brief {
  const move = last ?? "";
  return last_capture ? { text: move.replace("-", "×"), weight: 2 } : { text: move, weight: 0 };
}

const tigers = ({ view }: Table<BaghChal>) => POINTS.having(view.board, "T").length;

export function progress(table: Table<BaghChal>, seat: Seat): ReturnType<Play["progress"]> {
  const { captured, trapped } = table.view;
  return sideOf(seat, table.first) === "tigers"
    ? { done: captured, of: GOATS_TO_CAPTURE, label: t("bagh-figures-captured") }
    : { done: trapped.length, of: tigers(table), label: t("bagh-figures-trapped") };
}

export function figures({ view, first }: Table<BaghChal>): ReturnType<Play["figures"]> {
  const only = (side: Side, count: number): BySeat<string> =>
    sideOf(0, first) === side ? [numeral(count), ""] : ["", numeral(count)];
  return [
    { label: t("bagh-figures-placed"), values: only("goats", GOATS - view.in_hand) },
    { label: t("bagh-figures-captured"), values: only("tigers", view.captured) },
    { label: t("bagh-figures-trapped"), values: only("goats", view.trapped.length) },
  ];
}
