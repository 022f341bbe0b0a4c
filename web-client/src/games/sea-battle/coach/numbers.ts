import { language, numeral } from "../../../i18n";

/** A chance that is small but not nil never reads as impossible. */
export function percent(share: number): string {
  return numeral(share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);
}

export function tenths(value: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const format = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay, numberingSystem: "latn" };
  return numeral(value.toLocaleString(language.value, format).replace("-", "−"));
}
