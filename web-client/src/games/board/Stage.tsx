import type { HTMLAttributes, JSX } from "preact";
import { useMeasured } from "../../ui/responsive";
import "./stage.css";

const SHAPES = {
  upright: (width: number, height: number) => width <= height * 1.1,
  wide: (width: number, height: number) => width > height * 1.1,
  long: (width: number, height: number) => width > height * 1.4,
  large: (width: number, height: number) => width > 560 && height > 460,
};

/**
 * The box that a board must fit. Its parent gives it a size, which its content can't change. CSS inside it reads
 * `--board-w` and `--board-h`, and tests its shape as in `[data-board~="wide"]`.
 */
export function Stage(props: HTMLAttributes<HTMLDivElement>): JSX.Element {
  return <div {...props} ref={useMeasured("board", SHAPES)} class="stage" />;
}
