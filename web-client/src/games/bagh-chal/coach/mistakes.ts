import type { BaghChalReview } from "../../../wire";
import { notes } from "../strings/coach";

export type Mistake = BaghChalReview["mistakes"][number];

export function mistakeAt({ mistakes }: BaghChalReview, frame: number): Mistake | undefined {
  return mistakes.find((mistake) => mistake.frame === frame);
}

/** Firm words for what is proven, and cautious ones for what is not. */
export function wordsFor({ exact }: { exact: boolean }) {
  return exact ? notes().exact : notes().estimate;
}

/** Empty if there is nothing short to point at. */
export function reasonFor({ why }: Mistake): string {
  const words = notes().why;
  switch (why.kind) {
    case "capture":
    case "missed_capture":
      return words[why.kind](why.tiger, why.goat);
    case "forced_capture":
      return words.forced_capture(why.goat);
    case "trapped":
      return words.trapped(why.tigers);
    case "missed_threat":
    case "missed_trap":
      return words[why.kind];
    case "position":
      return "";
  }
}
