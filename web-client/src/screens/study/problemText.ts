import { failureOf } from "../../connection/api";
import { misreadOf } from "../../games/bagh-chal/engine";
import { whyRefused } from "../../games/bagh-chal/narration";
import { failureText } from "../failureText";
import { study } from "./strings";

/** Why the engine refused a position or a text. A bad move is quoted as it was written, with its number. */
export function problemText(error: unknown): string {
  const misread = misreadOf(error);
  if (!misread) return failureText(failureOf(error));
  const { problems, badMove } = study();
  const why = new Map(Object.entries(problems)).get(misread.rule) ?? whyRefused(misread.rule);
  const where = misread.number && badMove(misread.number, misread.text ?? "");
  return [where, why ?? problems.unreadable_position].filter(Boolean).join(" ");
}
