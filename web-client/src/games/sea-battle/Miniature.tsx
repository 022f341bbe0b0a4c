import type { SeaBattleView } from "../../wire";
import { spotOf } from "../board/coordinates";
import type { MiniatureProps } from "../game";
import { coordinatesOf, isPlacing, markAt } from "./chart";

/** The sea that the player fires at, or their own fleet while they place it. */
export default function Miniature({ view, you }: MiniatureProps<SeaBattleView>) {
  const sea = view.seas[you !== null && isPlacing(view) ? you : you === 1 ? 0 : 1];
  const { size, names } = coordinatesOf(sea);
  const lines = Array.from({ length: size - 1 }, (_, index) => `M${index + 1} 0v${size}M0 ${index + 1}h${size}`);
  const marks = (wanted: string[], shape: string) =>
    names.flatMap((cell) => {
      const { x, y } = spotOf(cell);
      return wanted.includes(markAt(sea, cell) ?? "") ? `M${x + 0.5} ${y + 0.5}${shape}` : [];
    });
  const hulls = (you === null ? [] : sea.ships).map(({ bow, size, dir }) => {
    const { x, y } = spotOf(bow);
    return `M${x + 0.5} ${y + 0.5}${dir === "across" ? "h" : "v"}${size - 1}`;
  });
  return (
    <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true" fill="none" stroke-linecap="round">
      <rect width={size} height={size} fill="#17558c" />
      <path d={lines.join("")} stroke="#ffffff30" stroke-width="0.08" />
      <path d={hulls.join("")} stroke="#c9d3dc" stroke-width="0.75" />
      <path d={marks(["miss"], "h0").join("")} stroke="#fff" stroke-width="0.4" />
      <path d={marks(["hit", "sunk"], "m-.3 -.3l.6 .6m0 -.6l-.6 .6").join("")} stroke="#ff6a4d" stroke-width="0.3" />
    </svg>
  );
}
