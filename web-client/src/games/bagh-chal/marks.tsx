import type { JSX } from "preact";
import { type Spot, spotOf } from "../board/coordinates";
import { PORTRAITS, STEP } from "./Plate";
import { readMove } from "./points";
import "./marks.css";

function centre(point: string): Spot {
  const { x, y } = spotOf(point);
  return { x: x * STEP, y: y * STEP };
}

function at(point: string): string {
  const { x, y } = centre(point);
  return `translate(${x} ${y})`;
}

/** A point where the chosen piece may go. */
export function Target({ point }: { point: string }): JSX.Element {
  return <circle class="mark-target" transform={at(point)} r="15" />;
}

/** A point that only the repetition rule closes to the chosen piece. */
export function Barred({ point }: { point: string }): JSX.Element {
  return (
    <path class="mark-barred" transform={at(point)} d="M-11-11A15.5 15.5 0 0 0 11 11 15.5 15.5 0 0 0-11-11L11 11" />
  );
}

/** A goat that a tiger could jump. */
export function Danger({ point }: { point: string }): JSX.Element {
  return (
    <g class="mark-danger" transform={`${at(point)} translate(26 -26)`}>
      <path d="M0-17 18 14H-18Z" />
      <path d="M0-5V3M0 9v.1" />
    </g>
  );
}

export function LastMove({ move, capture }: { move: string; capture: string | null }): JSX.Element {
  const { from, to } = readMove(move);
  const [start, end] = [centre(from ?? to), centre(to)];
  return (
    <g class="mark-last">
      <path d={`M${start.x} ${start.y} ${end.x} ${end.y}`} />
      {from && <circle transform={at(from)} r="13" />}
      <circle transform={at(to)} r="46" />
      {capture && (
        <g transform={at(capture)}>
          <image class="mark-captured" href={PORTRAITS.goat} x="-30" y="-30" width="60" height="60" />
          <path class="mark-cross" d="M-12-12 12 12M12-12-12 12" />
        </g>
      )}
    </g>
  );
}

/** A move as an arrow, or as a ring where it places a goat. A poor move is dashed. */
export function Arrow({ move, poor = false }: { move: string; poor?: boolean }): JSX.Element {
  const { from, to } = readMove(move);
  const look = `mark-arrow ${poor ? "mark-poor" : ""}`;
  if (!from) {
    return (
      <g class={look} transform={at(to)}>
        <image href={PORTRAITS.goat} x="-30" y="-30" width="60" height="60" opacity="0.6" />
        <circle class="mark-halo" r="33" />
        <circle class="mark-shaft" r="33" />
      </g>
    );
  }
  const [start, end] = [centre(from), centre(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const shaft = `M32 0H${length - 24}`;
  return (
    <g class={look} transform={`${at(from)} rotate(${angle})`}>
      <path class="mark-halo" d={shaft} />
      <path class="mark-head" d={`M${length + 4} 0l-32-18v36Z`} />
      <path class="mark-shaft" d={shaft} />
    </g>
  );
}
