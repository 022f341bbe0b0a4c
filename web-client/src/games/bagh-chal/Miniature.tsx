import type { BaghChalView } from "../../wire";
import { spotOf } from "../board/coordinates";
import type { MiniatureProps } from "../game";
import { POINTS } from "./points";

const LINES = "M0 0h4v4H0zM0 1h4M0 2h4M0 3h4M1 0v4M2 0v4M3 0v4M0 0l4 4M4 0L0 4M2 0l2 2-2 2-2-2z";

/** Goats are round and tigers are diamonds, so that they differ in greyscale too. */
export default function Miniature({ view }: MiniatureProps<BaghChalView>) {
  const pieces = (letter: string, shape: string) =>
    POINTS.having(view.board, letter)
      .map(spotOf)
      .map(({ x, y }) => `M${x} ${y}${shape}`)
      .join("");
  return (
    <svg viewBox="-0.65 -0.65 5.3 5.3" aria-hidden="true">
      <rect x="-1" y="-1" width="6" height="6" fill="#e3bf73" />
      <path d={LINES} fill="none" stroke="#6b4718" stroke-width="0.06" />
      <path d={pieces("G", "h0")} stroke="#17656c" stroke-width="0.68" stroke-linecap="round" />
      <path d={pieces("T", "m0 -.5l.5 .5-.5 .5-.5 -.5z")} fill="#b8400f" />
    </svg>
  );
}
