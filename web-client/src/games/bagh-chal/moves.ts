import type { BaghChalView } from "../../wire";
import type { Brief } from "../game";

export function brief({ last, last_capture }: BaghChalView): Brief {
  const move = last ?? "";
  return last_capture ? { text: move.replace("-", "×"), weight: 2 } : { text: move, weight: 0 };
}
