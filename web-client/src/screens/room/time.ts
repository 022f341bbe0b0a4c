import { useEffect, useReducer, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Session } from "../../session/session";
import { LIMITS, type State } from "../../wire";

const HOUR = 3_600;
const DAY = 86_400;

/** With this much for each move, nobody is expected to stay at the screen. */
export function isSlow({ time_control }: Pick<State, "time_control">): boolean {
  return time_control?.per_move === true && time_control.seconds >= LIMITS.slow_move;
}

/** The seconds at which a clock counts as low. */
export function lowTime(state: State): number {
  const seconds = state.time_control?.seconds ?? 0;
  return Math.ceil(isSlow(state) ? seconds / 8 : Math.min(20, seconds / 3));
}

export function isLive(session: Session): boolean {
  return ["opening", "up"].includes(session.health.value);
}

/**
 * The whole seconds left of `ms` in the session's state. They stand still while the server is out of reach or can't
 * store a move, as its own time does. Only the server decides that time has run out.
 */
export function useCountdown(session: Session, ms: number, running: boolean): number {
  const ticking = running && isLive(session) && !session.state.value?.paused;
  const now = useRef(0);
  if (ticking) now.current = Date.now();
  return useSeconds(ms - (running ? Math.max(0, now.current - session.heardAt) : 0), ticking);
}

/** The whole seconds that are left of `ms`, counted from `since` by `Date.now()`. With a null `since` they stand still. */
export function useLeft(ms: number, since: number | null): number {
  return useSeconds(ms - (since === null ? 0 : Date.now() - since), since !== null);
}

/** While `ticking`, redraws its component as each whole second passes. */
function useSeconds(ms: number, ticking: boolean): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = Math.max(0, ms);
  useEffect(() => {
    if (!ticking || left === 0) return;
    const timer = setTimeout(redraw, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

export function clockFace(seconds: number): string {
  const [days, hours, minutes] = [Math.floor(seconds / DAY), Math.floor(seconds / HOUR), Math.floor(seconds / 60)];
  if (days > 0)
    return hours % 24 === 0
      ? t("table-units-day", { count: String(days) })
      : `${t("table-units-day", { count: String(days) })} ${t("table-units-hour", { count: String(hours % 24) })}`;
  if (hours >= 10) return t("table-units-hour", { count: String(hours) });
  const padded = (value: number) => String(value % 60).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}
