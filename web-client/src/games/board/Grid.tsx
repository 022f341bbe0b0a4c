// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds its grids from tables

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Coordinates, type Spot, spotOf } from "./coordinates";
import "./board.css";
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
function useGestures(onTap: (cell: string) => void, dragging: Dragging | undefined): (cell: string) => Gestures {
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

export type CellInfo = {
  /** Follows the coordinate in the cell's accessible name. */
  state: string;
  description?: string | undefined;
  selected?: boolean;
  /** What the pointer is invited to do. */
  invites?: "tap" | "drag" | undefined;
};

type Props = {
  label: string;
  coordinates: Coordinates;
  describe: (cell: string) => CellInfo;
  onTap?: ((cell: string) => void) | undefined;
  /** The cell under the mouse or the keyboard's cursor. */
  onPoint?: (cell: string | null) => void;
  dragging?: Dragging | undefined;
};

function destination(key: string, { x, y }: Spot, last: number): Spot | undefined {
  const spots: Record<string, Spot> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: last, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: last },
  };
  return spots[key];
}

/** For a drag that began outside the grid. */
export function cellUnder({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
}

/** The transparent cells that lie over a drawn board, and take all input for it. One tab stop. */
export function Grid({ label, coordinates, describe, onTap, onPoint, dragging }: Props): JSX.Element {
  const { names, size } = coordinates;
  const [cursor, setCursor] = useState(names[0]);
  const table = useRef<HTMLTableElement>(null);
  const gestures = useGestures((cell) => onTap?.(cell), dragging);

  function onKeyDown(event: KeyboardEvent, cell: string): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const spot = destination(event.key, spotOf(cell), size - 1);
    if (spot) {
      table.current?.rows[spot.y]?.cells[spot.x]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onTap?.(cell);
    } else {
      if (event.key === "Escape") dragging?.interaction.cancel();
      return;
    }
    event.preventDefault();
    // The replay around a board has its own use for these keys.
    event.stopPropagation();
  }

  function drawCell(cell: string): JSX.Element {
    const { state, description, selected, invites } = describe(cell);
    return (
      <td
        key={cell}
        role="gridcell"
        class={invites && `invites-${invites}`}
        data-cell={cell}
        tabIndex={cell === cursor ? 0 : -1}
        aria-label={`${cell}, ${state}`}
        aria-description={description}
        aria-selected={selected || undefined}
        onFocus={() => {
          setCursor(cell);
          onPoint?.(cell);
        }}
        onPointerEnter={() => onPoint?.(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        {...gestures(cell)}
      />
    );
  }

  return (
    <table ref={table} role="grid" class="cells" aria-label={label} onPointerLeave={() => onPoint?.(null)}>
      <tbody>
        {[...coordinates.letters].map((_, row) => (
          <tr key={row}>{names.slice(row * size, (row + 1) * size).map(drawCell)}</tr>
        ))}
      </tbody>
    </table>
  );
}
