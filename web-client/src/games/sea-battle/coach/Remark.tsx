import type { JSX } from "preact";
import { t } from "../../../i18n";
import type { CoachProps } from "../../game";
import type { SeaBattle } from "..";
import { percent } from "./numbers";

export function Remark({ review, table }: CoachProps<SeaBattle>): JSX.Element | null {
  const shot = review.shots[table.turn];
  if (!shot) return null;
  const { cell, chance, best, best_chance, no_ship } = shot;
  if (no_ship) return <span class="coach-verdict">{t(`sea-coach-noShip-${no_ship}`, { cell })}</span>;
  return (
    <span>
      {best === cell
        ? t("sea-coach-wasBest")
        : t("sea-coach-compared", { chance: percent(chance), cell: best, best: percent(best_chance) })}
    </span>
  );
}
