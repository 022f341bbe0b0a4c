import type { JSX } from "preact";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { wordsFor } from "./certainty";

export function Remark({ review, table }: CoachProps<BaghChal>): JSX.Element | null {
  const mistake = review.mistakes.find(({ frame }) => frame === table.turn);
  if (!mistake) return null;
  const { verdict, betterWas } = wordsFor(mistake);
  return (
    <span class="coach-verdict">
      {verdict[mistake.kind]} {betterWas(mistake.better)}
    </span>
  );
}
