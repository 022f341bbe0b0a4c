import { t } from "../../../i18n";
import { failureOf } from "../../../net/api";
import { failureText } from "../../../net/failureText";
import { misreadOf } from "../engine";
import { whyRefused } from "../narration";

/** Why the engine refused a position or a text. A bad move is quoted as it was written, with its number. */
export function problemText(error: unknown): string {
  const misread = misreadOf(error);
  if (!misread) return failureText(failureOf(error));
  const why = t.optional(`bagh-study-problems-${misread.rule}`) ?? whyRefused(misread.rule);
  const where = misread.number && t("bagh-study-badMove", { number: misread.number, move: misread.text ?? "" });
  return [where, why ?? t("bagh-study-problems-unreadable_position")].filter(Boolean).join(" ");
}
