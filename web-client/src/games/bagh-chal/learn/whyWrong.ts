import { t } from "../../../i18n";
import type { BaghChalAim, BaghChalRefutation, BaghChalView } from "../../../wire";
import { describeMove } from "../narration";
import { readMove } from "../points";

/** The last four are only in lessons, which bring their own refutations. */
export type Aim = BaghChalAim | "any" | "block" | "shut" | "yard";

/** Words for a refutation that has been played out, and has led to `view`. */
export function whyWrong(aim: Aim, { line, forced, value }: BaghChalRefutation, view: BaghChalView): string {
  if (view.legal.length === 0 && !view.last_capture) return t(`bagh-endings-${view.to_move}_trapped`);
  const tiger = readMove(view.last ?? "").from ?? "";
  const reply = view.last_capture ? t("bagh-learn-punished", { tiger, goat: view.last_capture }) : describeMove(view);
  if (forced && line.length > 1) return `${t("bagh-learn-forced")} ${reply}`;
  if (aim === "save" || aim === "any" || aim === "block" || (forced && aim !== "result")) return reply;
  if (aim !== "result") return `${reply} ${t(`bagh-learn-missed-${aim}`)}`;
  return `${reply} ${t(`bagh-learn-worse-${value ?? "unknown"}`)}`;
}
