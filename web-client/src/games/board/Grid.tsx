// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds its grids from tables
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Coordinates, type Spot, spotOf } from "./coordinates";
import { type Dragging, useGestures } from "./useGestures";
import "./board.css";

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
