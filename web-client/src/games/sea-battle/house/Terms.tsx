import type { JSX } from "preact";
import { numeral } from "../../../i18n/digits";
import type { SeaBattleRules } from "../../../wire";
import { Outline } from "../Outline";
import { about } from "../strings/about";
import { house } from "../strings/house";
import { spelledOut } from "./layout";

/** What differs from the usual game. */
export function Terms({ rules }: { rules: SeaBattleRules }): JSX.Element {
  const { size, ships, touching, salvo } = spelledOut(rules);
  const words = house();
  return (
    <>
      {rules.size !== undefined && (
        <div>
          <dt>{words.sea}</dt>
          <dd>{numeral(`${size}×${size}`)}</dd>
        </div>
      )}
      {(rules.size ?? rules.ships ?? rules.touching) !== undefined && (
        <div>
          <dt>{about().fleet}</dt>
          <dd>{numeral(ships.join(", "))}</dd>
          <dd class="terms-hint">
            <span class="roster house-roster">
              {ships.map((ship, index) => (
                <Outline key={index} size={ship} />
              ))}
            </span>
            {touching ? words.mayTouch : words.mayNotTouch}
          </dd>
        </div>
      )}
      {salvo !== "off" && (
        <div>
          <dt>{words.shots}</dt>
          <dd>{words.salvos[salvo].label}</dd>
          <dd class="terms-hint">{words.salvos[salvo].hint}</dd>
        </div>
      )}
    </>
  );
}
