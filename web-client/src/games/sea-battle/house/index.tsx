import type { JSX } from "preact";
import { numeral, t } from "../../../i18n";
import type { SeaBattleRules } from "../../../wire";
import type { HouseRules } from "../../game";
import type { SeaBattle } from "..";
import { Outline } from "../Roster";
import { Editor } from "./Editor";
import { spelledOut } from "./layout";
import "./house.css";

/** What differs from the usual game. */
export function Terms({ rules }: { rules: SeaBattleRules }): JSX.Element {
  const { size, ships, touching, salvo } = spelledOut(rules);
  return (
    <>
      {rules.size !== undefined && (
        <div>
          <dt>{t("sea-house-sea")}</dt>
          <dd>{numeral(`${size}×${size}`)}</dd>
        </div>
      )}
      {(rules.size ?? rules.ships ?? rules.touching) !== undefined && (
        <div>
          <dt>{t("sea-setup-fleet")}</dt>
          <dd>{numeral(ships.join(", "))}</dd>
          <dd class="terms-hint">
            <span class="roster house-roster">
              {ships.map((ship, index) => (
                <Outline key={index} size={ship} />
              ))}
            </span>
            {touching ? t("sea-house-mayTouch") : t("sea-house-mayNotTouch")}
          </dd>
        </div>
      )}
      {salvo !== "off" && (
        <div>
          <dt>{t("sea-house-shots")}</dt>
          <dd>{t(`sea-house-salvos-${salvo}-label`)}</dd>
          <dd class="terms-hint">{t(`sea-house-salvos-${salvo}-hint`)}</dd>
        </div>
      )}
    </>
  );
}

export default { Editor, Terms } satisfies HouseRules<SeaBattle>;
