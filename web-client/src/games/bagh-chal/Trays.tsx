import type { JSX } from "preact";
import { t } from "../../i18n";
import type { Side } from "../../wire";
import type { Interaction } from "../board/interaction";
import type { Table } from "../game";
import type { BaghChal } from ".";
import { Hand, Herd } from "./Hand";
import { PORTRAITS } from "./Plate";
import { ANIMAL_OF, GOATS_TO_CAPTURE, sideOf } from "./points";

type TrayProps = { table: Table<BaghChal>; side: Side; count: string; children: JSX.Element };

function Tray({ table, side, count, children }: TrayProps): JSX.Element {
  const yours = table.you !== null && sideOf(table.you, table.first) === side;
  return (
    <div class={`tray tray-${side} ${yours ? "tray-yours" : ""}`}>
      <img class="tray-portrait" src={PORTRAITS[ANIMAL_OF[side]]} alt="" />
      <p class="tray-player">
        <b>{t(yours ? `bagh-youPlay-${side}` : `bagh-sides-${side}`)}</b> <span>{t(`bagh-goal-${side}`)}</span>
      </p>
      <p class="tray-count">{count}</p>
      {children}
    </div>
  );
}

type Props = { table: Table<BaghChal>; interaction: Interaction; onPlace: ((point: string) => void) | undefined };

/** Which side is yours and what wins for each, with the goats in hand and the goats captured. */
export function Trays({ table, interaction, onPlace }: Props): JSX.Element {
  const { in_hand, captured } = table.view;
  return (
    <div class="trays">
      <Tray table={table} side="goats" count={t("bagh-inHand", { count: in_hand })}>
        <Hand count={in_hand} interaction={interaction} onPlace={onPlace} />
      </Tray>
      <Tray table={table} side="tigers" count={t("bagh-captured", { count: captured, goal: GOATS_TO_CAPTURE })}>
        <div class="herd" aria-hidden="true">
          <Herd count={captured} slots={GOATS_TO_CAPTURE} />
        </div>
      </Tray>
    </div>
  );
}
