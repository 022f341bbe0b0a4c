import type { JSX } from "preact";
import type { CoachProps } from "../../game";
import type { SeaBattle } from "..";
import { notes } from "../strings/coach";
import { percent } from "./numbers";

export function Remark({ review, table }: CoachProps<SeaBattle>): JSX.Element | null {
  const shot = review.shots[table.turn];
  if (!shot) return null;
  const { cell, chance, best, best_chance, no_ship } = shot;
  if (no_ship) return <span class="coach-verdict">{notes().noShip[no_ship](cell)}</span>;
  return <span>{best === cell ? notes().wasBest : notes().compared(percent(chance), best, percent(best_chance))}</span>;
}
