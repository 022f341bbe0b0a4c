import { t } from "../../../i18n";
import { failureOf } from "../../../net/api";
import { failureText } from "../../../net/failureText";
import { type Misread, misreadOf } from "../engine";
import { whyRefused } from "../narration";

/** Why the engine refused a position or a text. The fault is quoted, with its line and number as they were written. */
export function problemText(error: unknown): string {
  const [misread, failure] = [misreadOf(error), failureOf(error)];
  if (!misread) return failure.code === "too_large" ? t("bagh-study-problems-too_large") : failureText(failure);
  const why = t.optional(`bagh-study-problems-${misread.rule}`) ?? whyRefused(misread.rule) ?? failureText(failure);
  return [placeText(misread), why].filter(Boolean).join(" ");
}

function placeText({ line, number, written_number, text }: Misread): string {
  if (text === undefined) return "";
  if (line) return t("bagh-study-badLine", { line, number: written_number ?? 0, text });
  return number ? t("bagh-study-badMove", { number, move: text }) : "";
}
