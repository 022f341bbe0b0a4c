import { useId } from "preact/hooks";
import { t } from "../../i18n";
import { ownStrength } from "../../session/player/ladder";
import type { First } from "../../wire";
import type { Game } from "../game";
import { fullLevel, sidesOf, strengthsOf } from "./levels";

interface Props {
  game: Game;
  /** Without it, following the player is not offered. */
  first?: First;
  /** Null follows the player's results. */
  strength: number | null;
  onChange(strength: number | null): void;
}

export function LevelChoice({ game, first, strength, onChange }: Props) {
  const id = useId();
  const sides = sidesOf(game).filter(({ side, name }) => !name || first !== (side === 0 ? "guest" : "host"));
  const [one = 1, other = one] = sides.map(({ side }) => ownStrength(game.id, side));
  const now =
    one === other
      ? t("level-now", { strength: one, top: game.ladder.expert })
      : t("level-nowBySide", { oneSide: sides[0]?.name ?? "", one, otherSide: sides[1]?.name ?? "", other });
  return (
    <div class="labelled">
      <label for={id}>{t("setup-level")}</label>
      <select
        id={id}
        class="field"
        aria-describedby={strength === null ? `${id}-how` : undefined}
        value={strength ?? ""}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value) || null)}
      >
        {first && <option value="">{t("level-follows")}</option>}
        {strengthsOf(game).map((step) => (
          <option key={step} value={step}>
            {fullLevel(game, step)}
          </option>
        ))}
      </select>
      {strength === null && <small id={`${id}-how`}>{`${now} ${t("level-how")}`}</small>}
    </div>
  );
}
