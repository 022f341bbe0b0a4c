import { t } from "../../i18n";
import type { TimeControl } from "../../wire";

export type Clock = TimeControl;

const SPANS = [
  ["weeks", 604_800],
  ["days", 86_400],
  ["hours", 3_600],
  ["minutes", 60],
] as const;

export const WHOLE_ROUND = {
  "3+2": { seconds: 180, increment: 2 },
  "5+5": { seconds: 300, increment: 5 },
  "15+10": { seconds: 900, increment: 10 },
} satisfies Record<string, Clock>;

const perMove = (seconds: number): Clock => ({ seconds, increment: 0, per_move: true });

export const PER_MOVE = { "30s": perMove(30), "1d": perMove(86_400), "3d": perMove(259_200), "7d": perMove(604_800) };

/** In the largest unit that divides it. */
export function spanText(seconds: number): string {
  const [unit, length] = SPANS.find(([, length]) => seconds % length === 0) ?? (["seconds", 1] as const);
  return t(`setup-spans-${unit}`, { count: seconds / length });
}

export function clockText({ seconds, increment, per_move }: Clock): string {
  return per_move
    ? t("setup-eachMove", { time: spanText(seconds) })
    : t("setup-timeControl", { minutes: Math.round(seconds / 0.6) / 100, seconds: increment });
}
