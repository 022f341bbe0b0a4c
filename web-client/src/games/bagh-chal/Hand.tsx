import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spot } from "../board/coordinates";
import { cellUnder } from "../board/Grid";
import { PORTRAITS } from "./Plate";
import { GOATS } from "./points";

type Props = {
  count: number;
  /** Given while a goat may be dragged from here to the board. */
  onPlace: ((point: string) => void) | undefined;
};

type Pointer = PointerEvent & { currentTarget: HTMLElement };

/** The goats that are still to be placed. */
export function Hand({ count, onPlace }: Props): JSX.Element {
  const [carried, setCarried] = useState<Spot | null>(null);

  function follow({ currentTarget, pointerId, clientX, clientY }: Pointer): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    setCarried({ x: clientX - left, y: clientY - top });
  }

  function pickUp(event: Pointer): void {
    if (!onPlace || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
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
      onLostPointerCapture={() => setCarried(null)}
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
