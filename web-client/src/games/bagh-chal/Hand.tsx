import type { JSX } from "preact";
import { cellUnder } from "../board/Grid";
import type { Interaction } from "../board/interaction";
import { PORTRAITS } from "./Plate";
import { GOATS } from "./points";

type Props = {
  count: number;
  interaction: Interaction;
  /** Given while a goat may be dragged from here to the board. */
  onPlace: ((point: string) => void) | undefined;
};

type Pointer = PointerEvent & { currentTarget: HTMLElement };

/** Where a drag from here comes from. It is measured in pixels, as the hand has no cells. */
const HAND = "hand";

/** The goats that are still to be placed. */
export function Hand({ count, interaction, onPlace }: Props): JSX.Element {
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

export function Herd({ count, slots }: { count: number; slots: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: slots }, (_, index) => (
        <span key={index}>{index < count && <img src={PORTRAITS.goat} alt="" />}</span>
      ))}
    </>
  );
}
