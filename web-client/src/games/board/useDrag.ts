import { useRef } from "preact/hooks";
import type { Spot } from "./coordinates";

/** Something on its way from a cell, and how many cells it has gone, fractions included. */
export type Drag = { from: string; by: Spot };

export type Dragging = {
  canStart: (cell: string) => boolean;
  /** Null once the drag has ended, in a drop or not. */
  onMove: (drag: Drag | null) => void;
  /** `by` is in whole cells. */
  onDrop: (drag: Drag) => void;
};

type Press = { from: string; origin: PointerEvent; cellSize: number; moved: boolean };

type Gestures = {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onPointerUp: (event: PointerEvent) => void;
  onPointerCancel: () => void;
  onClick: (event: MouseEvent) => void;
};

/** A finger never holds quite still: anything shorter is a tap. */
const SLOP_PX = 8;

/** Tells taps from drags, and gives the handlers for each cell of a grid. */
export function useDrag(onTap: (cell: string) => void, dragging: Dragging | undefined): (cell: string) => Gestures {
  const press = useRef<Press | null>(null);
  const lastDrop = useRef(Number.NEGATIVE_INFINITY);

  function follow(event: PointerEvent): Drag | null {
    const held = press.current;
    if (held?.origin.pointerId !== event.pointerId) return null;
    const x = event.clientX - held.origin.clientX;
    const y = event.clientY - held.origin.clientY;
    held.moved ||= Math.hypot(x, y) > SLOP_PX;
    return held.moved ? { from: held.from, by: { x: x / held.cellSize, y: y / held.cellSize } } : null;
  }

  function release(): void {
    press.current = null;
    dragging?.onMove(null);
  }

  return (cell) => ({
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      lastDrop.current = Number.NEGATIVE_INFINITY;
      if (!dragging?.canStart(cell) || !(event.currentTarget instanceof HTMLElement)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const cellSize = event.currentTarget.getBoundingClientRect().width;
      press.current = { from: cell, origin: event, cellSize, moved: false };
    },
    onPointerMove(event) {
      const drag = follow(event);
      if (drag) dragging?.onMove(drag);
    },
    onPointerUp(event) {
      if (!event.isPrimary) return;
      const drag = follow(event);
      release();
      if (!drag) return;
      lastDrop.current = event.timeStamp;
      const by = { x: Math.round(drag.by.x), y: Math.round(drag.by.y) };
      if (by.x === 0 && by.y === 0) onTap(cell);
      else dragging?.onDrop({ from: drag.from, by });
    },
    onPointerCancel: release,
    onClick(event) {
      // A mouse follows each drop with a click, and a finger only sometimes.
      if (event.timeStamp - lastDrop.current > 100) onTap(cell);
    },
  });
}
