import { language } from "../../../i18n/catalogue";

/** A chance that is small but not nil never reads as impossible. */
export function percent(share: number): string {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

/** With Latin digits in every language, like the coordinates. */
export function tenths(value: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const format = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay, numberingSystem: "latn" };
  return value.toLocaleString(language.value, format).replace("-", "−");
}
