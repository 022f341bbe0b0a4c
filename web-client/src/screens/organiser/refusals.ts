import { t } from "../../i18n";
import { failureOf, Refused } from "../../net/api";
import { failureText } from "../../net/failureText";

/** A refusal's cause and the way out. `ownText` has the words of a group or a tournament, by rule or code. */
export function refusalText(error: unknown, ownText: (cause: string) => string | null): string {
  const failure = failureOf(error);
  const name = (error instanceof Refused && error.refusal.text) || "";
  if (failure.rule === "name_long") return t("names-long", { name });
  if (failure.rule === "name_taken") return `${name}: ${t("names-taken")}`;
  if (failure.rule === "name_blank") return t("names-blank");
  return ownText(failure.rule ?? failure.code) ?? failureText(failure);
}
