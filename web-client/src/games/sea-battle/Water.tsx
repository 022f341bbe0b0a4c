import type { ComponentChildren, JSX } from "preact";
import { useMeasured } from "../../ui/responsive";
import type { Coordinates } from "../board/coordinates";
import { SEA } from "./chart";
import { CELL } from "./ShipArt";
import "../board/board.css";
import "./water.css";

type Props = {
  coordinates?: Coordinates;
  /** SVG, in which a cell is `CELL` wide. */
  children: ComponentChildren;
  grid?: JSX.Element;
};

function ripples(size: number): string {
  const cells = Array.from({ length: size * size }, (_, index) => index).filter((index) => (index * index) % 23 === 4);
  return cells
    .map((index) => `M${(index % size) * CELL + 10} ${Math.floor(index / size) * CELL + 27}q5-4 10 0t10 0`)
    .join("");
}

/** An empty sea with its lettered and numbered edges. */
export function Water({ coordinates = SEA, children, grid }: Props): JSX.Element {
  const letters = [...coordinates.letters];
  const side = letters.length * CELL;
  const lines = letters.slice(1).map((_, index) => `M${(index + 1) * CELL} 0v${side}M0 ${(index + 1) * CELL}h${side}`);
  return (
    <div ref={useMeasured("sea", { small: (width) => width < 140 })} class="sea">
      <div class="sea-frame">
        <div class="sea-letters" aria-hidden="true">
          {letters.map((letter) => (
            <span key={letter}>{letter}</span>
          ))}
        </div>
        <div class="sea-numbers" aria-hidden="true">
          {letters.map((letter, index) => (
            <span key={letter}>{index + 1}</span>
          ))}
        </div>
        <div class="sea-water">
          <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
            <path class="sea-lines" d={lines.join("")} />
            <path class="sea-ripples" d={ripples(letters.length)} />
            {children}
          </svg>
          {grid}
        </div>
      </div>
    </div>
  );
}
