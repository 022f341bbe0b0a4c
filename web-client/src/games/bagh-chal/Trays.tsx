import type { JSX } from "preact";
import { t } from "../../i18n";
import type { Side } from "../../wire";
import { cellUnder } from "../board/Grid";
import type { Interaction } from "../board/interaction";
import type { Table } from "../game";
import type { BaghChal } from ".";
import { PORTRAITS } from "./Plate";
import { ANIMAL_OF, GOATS, GOATS_TO_CAPTURE, sideOf } from "./points";

type HandProps = {
  count: number;
  interaction: Interaction;
  /** Given while a goat may be dragged from here to the board. */
  onPlace: ((point: string) => void) | undefined;
};

type Pointer = PointerEvent & { currentTarget: HTMLElement };

/** Where a drag from here comes from. It is measured in pixels, as the hand has no cells. */
const HAND = "hand";

/** The goats that are still to be placed. */
function Hand({ count, interaction, onPlace }: HandProps): JSX.Element {
  const carried = interaction.drag?.from === HAND ? interaction.drag.by : null;

  function follow({ currentTarget, pointerId, clientX, clientY }: Pointer): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    interaction.carry({ x: clientX - left, y: clientY - top });
  }

  function pickUp(event: Pointer): void {
    if (!onPlace || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    interaction.hold(HAND);
    follow(event);
  }

  function drop(event: Pointer): void {
    const point = carried && cellUnder(event);
    if (point) onPlace?.(point);
  }

  return (
    <div
      class={onPlace ? "herd herd-open" : "herd"}
      aria-hidden="true"
      onPointerDown={pickUp}
      onPointerMove={follow}
      onPointerUp={drop}
      onLostPointerCapture={() => interaction.letGo()}
    >
      <Herd count={carried ? count - 1 : count} slots={GOATS} />
      {carried && (
        <img
          class="herd-carried"
          src={PORTRAITS.goat}
          alt=""
          style={{ left: `${carried.x}px`, top: `${carried.y}px` }}
        />
      )}
    </div>
  );
}

function Herd({ count, slots }: { count: number; slots: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: slots }, (_, index) => (
        <span key={index}>{index < count && <img src={PORTRAITS.goat} alt="" />}</span>
      ))}
    </>
  );
}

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
