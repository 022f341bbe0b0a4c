import { t } from "../../../i18n";
import type { BaghChalReview } from "../../../wire";

export type Mistake = BaghChalReview["mistakes"][number];

export function mistakeAt({ mistakes }: BaghChalReview, frame: number): Mistake | undefined {
  return mistakes.find((mistake) => mistake.frame === frame);
}

/** Firm words for what is proven, and cautious ones for what is not. */
export function certainty({ exact }: { exact: boolean }): "exact" | "estimate" {
  return exact ? "exact" : "estimate";
}

/** Empty if there is nothing short to point at. */
export function reasonFor({ why }: Mistake): string {
  switch (why.kind) {
    case "capture":
    case "missed_capture":
      return t(`bagh-coach-why-${why.kind}`, { tiger: why.tiger, goat: why.goat });
    case "forced_capture":
      return t("bagh-coach-why-forced_capture", { goat: why.goat });
    case "trapped":
      return t("bagh-coach-why-trapped", { tigers: why.tigers.join(", "), count: why.tigers.length });
    case "missed_threat":
    case "missed_trap":
      return t(`bagh-coach-why-${why.kind}`);
    case "position":
      return "";
  }
}

/** What the move did to its player's result. "The result holds" would be no comfort where that is a loss. */
export function verdictOn(mistake: Mistake, { standings }: BaghChalReview): string {
  const isLost = mistake.kind === "slip" && standings[mistake.frame]?.leader === "tigers";
  return t(`bagh-coach-${certainty(mistake)}-verdict-${isLost ? "slipWhenLost" : mistake.kind}`);
}
