import { language, numeral } from "../i18n";

const DAY: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };

export function dateText(at: number, parts = DAY): string {
  const tag = language.value;
  if (Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0) return new Date(at).toLocaleString(tag, parts);
  // Chromium knows no Nepali or Armenian names of months.
  return numeral(new Date(at).toLocaleString("en-GB", { ...parts, month: "numeric" }));
}
