import { t } from "../../i18n";
import { Refused } from "../../net/api";

/** In words, the refusal of a name. Any other error gives nothing. */
export function nameProblem(error: unknown): string | undefined {
  if (!(error instanceof Refused)) return undefined;
  const { rule, text: name = "" } = error.refusal;
  if (rule === "name_long") return t("names-long", { name });
  if (rule === "name_taken") return `${name}: ${t("names-taken")}`;
  return rule === "name_blank" ? t("names-blank") : undefined;
}
