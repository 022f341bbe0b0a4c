import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import type { Session } from "../../session/session";
import type { Seat, State } from "../../wire";
import { clockFace, lowTime, useCountdown } from "./time";

interface Props {
  session: Session;
  state: State;
  seat: Seat;
}

/** The viewer's own clock sounds and is announced when it gets low. */
export function Clock({ session, state, seat }: Props) {
  const running = state.clock?.running === seat;
  const seconds = useCountdown(session, state.clock?.ms[seat] ?? 0, running);
  const low = seconds <= lowTime(state);
  // An increment may carry a clock back over the mark at every move, which is no cause for a new alarm.
  const warnedAt = useRef<number | null>(null);
  if (seconds > lowTime(state) * 1.5) warnedAt.current = null;
  else if (low && running && seat === state.you && seconds > 0) warnedAt.current ??= seconds;
  const warning = warnedAt.current === null ? "" : t("table-timeLeft", { time: clockFace(warnedAt.current) });

  useEffect(() => {
    if (!warning) return;
    sound("low");
    callBack(warning);
  }, [warnedAt.current]);

  return (
    <>
      <span class="clock" role="timer" translate={false} data-running={running} data-low={low}>
        {clockFace(seconds)}
      </span>
      <span class="unseen" aria-live="assertive">
        {warning}
      </span>
    </>
  );
}
