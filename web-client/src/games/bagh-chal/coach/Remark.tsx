import type { JSX } from "preact";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { mistakeAt, reasonFor, wordsFor } from "./mistakes";

export function Remark({ review, table }: CoachProps<BaghChal>): JSX.Element | null {
  const mistake = mistakeAt(review, table.turn);
  if (!mistake) return null;
  const { verdict, betterWas } = wordsFor(mistake);
  return (
    <span class="coach-verdict">
      {reasonFor(mistake) || verdict[mistake.kind]} {betterWas(mistake.better)}
    </span>
  );
}
