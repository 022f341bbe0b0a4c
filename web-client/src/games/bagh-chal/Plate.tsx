import type { ComponentChildren, JSX } from "preact";
import { type Spot, spotOf } from "../board/coordinates";
import type { Drag } from "../board/interaction";
import goat from "./goat.svg";
import { POINTS } from "./points";
import tiger from "./tiger.svg";
import { usePieces } from "./usePieces";
import "../board/board.css";
import "./plate.css";
import "./motion.css";

export const PORTRAITS = { goat, tiger };

/** The distance between neighbouring points, in the units of the drawing. `a1` is its origin. */
export const STEP = 100;

const LINES = `${[0, 100, 200, 300, 400].map((at) => `M0 ${at}H400M${at} 0V400`).join("")}
  M0 0 400 400M400 0 0 400M200 0 400 200 200 400 0 200Z`;

const VIEW_BOX = "-50 -50 500 500";

type Props = {
  board: string;
  trapped?: string[];
  /** Where a goat was just taken. */
  capture?: string | null;
  /** SVG that is drawn beneath the pieces. */
  under?: ComponentChildren;
  /** SVG that is drawn on top of them. */
  children?: ComponentChildren;
  /** Extra classes for the piece on a point. */
  look?: (point: string) => string;
  drag?: Drag | null;
  grid?: JSX.Element;
};

function Engraving(): JSX.Element {
  return (
    <>
      <path class="plate-glint" d={LINES} transform="translate(1 1.6)" />
      <path class="plate-groove" d={LINES} />
      {POINTS.names.map((point) => {
        const { x, y } = spotOf(point);
        return <circle key={point} class="plate-point" cx={x * STEP} cy={y * STEP} r="7" />;
      })}
      {[...POINTS.letters].map((letter, index) => (
        <g key={letter} class="plate-label">
          <text x={index * STEP} y="-57">
            {letter}
          </text>
          <text x="-57" y={index * STEP}>
            {index + 1}
          </text>
        </g>
      ))}
    </>
  );
}

/** The brass board with its pieces. */
export function Plate({ board, trapped = [], capture, under, children, look, drag, grid }: Props): JSX.Element {
  return (
    <div class="plate">
      <div class="plate-field">
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          <Engraving />
          {under}
        </svg>
        <div aria-hidden="true">
          {usePieces(board).map(({ id, animal, point, leapt, gone }) => {
            const { x, y } = spotOf(point);
            const held = !gone && drag?.from === point;
            const by: Spot = held ? drag.by : { x: 0, y: 0 };
            const classes = gone
              ? [point === capture ? "piece-caught" : "piece-gone"]
              : [
                  held && "piece-dragged",
                  leapt && !held && "piece-leapt",
                  trapped.includes(point) && "piece-trapped",
                  look?.(point),
                ];
            const transform = `translate(${(x + by.x) * 100}%, ${(y + by.y) * 100}%)`;
            return (
              <div key={id} class={`piece ${classes.filter(Boolean).join(" ")}`} style={{ transform }}>
                <div>
                  <img src={PORTRAITS[animal]} alt="" />
                </div>
              </div>
            );
          })}
        </div>
        <svg class="plate-over" viewBox={VIEW_BOX} aria-hidden="true">
          {children}
        </svg>
        {grid}
      </div>
    </div>
  );
}
