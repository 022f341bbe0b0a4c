import type { JSX } from "preact";
import { t } from "../../../i18n";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { certainty, mistakeAt, reasonFor, verdictOn } from "./mistakes";

export function Remark({ review, table }: CoachProps<BaghChal>): JSX.Element | null {
  const mistake = mistakeAt(review, table.turn);
  if (!mistake) return null;
  return (
    <span class="coach-verdict">
      {reasonFor(mistake) || verdictOn(mistake, review)}{" "}
      {t(`bagh-coach-${certainty(mistake)}-betterWas`, { move: mistake.better })}
    </span>
  );
}
