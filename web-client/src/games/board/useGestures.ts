import { useRef } from "preact/hooks";
import type { Drag, Interaction } from "./interaction";

export type Dragging = {
  interaction: Interaction;
  canStart: (cell: string) => boolean;
  /** `by` is in whole cells. */
  onDrop: (drag: Drag) => void;
};

type Gestures = {
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onPointerUp: (event: PointerEvent) => void;
  onPointerCancel: () => void;
  onClick: (event: MouseEvent) => void;
};

/** A finger never holds quite still: anything shorter is a tap. */
const SLOP_PX = 8;

/** A mouse follows each drop with a click this soon, and a finger only sometimes. */
const CLICK_AFTER_DROP_MS = 100;

/** Tells taps from drags, and gives the handlers for each cell of a grid. */
export function useGestures(onTap: (cell: string) => void, dragging: Dragging | undefined): (cell: string) => Gestures {
  const press = useRef<{ origin: PointerEvent; cellSize: number } | null>(null);
  const lastDrop = useRef(Number.NEGATIVE_INFINITY);
  const interaction = dragging?.interaction;

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (press.current?.origin.pointerId !== pointerId) return;
    const { origin, cellSize } = press.current;
    const [x, y] = [clientX - origin.clientX, clientY - origin.clientY];
    if (interaction?.drag || Math.hypot(x, y) > SLOP_PX) interaction?.carry({ x: x / cellSize, y: y / cellSize });
  }

  function release(): void {
    press.current = null;
    interaction?.letGo();
  }

  return (cell) => ({
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      lastDrop.current = Number.NEGATIVE_INFINITY;
      if (!dragging?.canStart(cell) || !(event.currentTarget instanceof HTMLElement)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { origin: event, cellSize: event.currentTarget.getBoundingClientRect().width };
      interaction?.hold(cell);
    },
    onPointerMove: follow,
    onPointerUp(event) {
      if (press.current?.origin.pointerId !== event.pointerId) return;
      follow(event);
      const drag = interaction?.drag;
      const cancelled = !interaction?.holding;
      release();
      if (drag || cancelled) lastDrop.current = event.timeStamp;
      if (!drag) return;
      const by = { x: Math.round(drag.by.x), y: Math.round(drag.by.y) };
      if (by.x === 0 && by.y === 0) onTap(cell);
      else dragging?.onDrop({ from: drag.from, by });
    },
    onPointerCancel: release,
    onClick(event) {
      if (event.timeStamp - lastDrop.current > CLICK_AFTER_DROP_MS) onTap(cell);
    },
  });
}
