import "./players.css";
import { useEffect, useRef } from "preact/hooks";
import { gameOf } from "../../games";
import { other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { briefLevel } from "../../games/setup/levels";
import { t } from "../../i18n";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import type { Session } from "../../session/session";
import type { Seat, State } from "../../wire";
import { Emblem } from "./Emblem";
import { clockFace, lowTime, useCountdown } from "./time";

interface Props {
  state: State;
  table: Table;
  play: Play;
  /** Absent in a replay, which has no clocks or presence. */
  session?: Session;
}

export function Players(props: Props) {
  const near = props.table.you ?? 0;
  return (
    <div class="players">
      <Player {...props} seat={near} />
      <Player {...props} seat={other(near)} />
    </div>
  );
}

function Player({ state, table, play, session, seat }: Props & { seat: Seat }) {
  const { name, kind, online } = state.seats[seat];
  const yours = seat === table.you;
  const holding = state.opponent === "local" && table.viewer !== null;
  const toMove = table.awaiting.length > 0 && (holding ? seat === table.viewer : table.awaiting.includes(seat));
  const remote = session && state.opponent === "friend" && kind === "human" && !yours;
  const side = play.side?.(table, seat);
  const standing = [
    yours && name && t("table-you"),
    kind === "bot" && t("table-bot"),
    kind === "bot" && state.strength && briefLevel(gameOf(state), state.strength),
    remote && (online ? t("table-online") : t("table-away")),
  ].filter(Boolean);
  return (
    <div class="player" data-seat={seat} data-to-move={toMove} data-away={remote && !online}>
      <Emblem state={state} seat={seat} piece={side?.picture} />
      <bdi>{table.names[seat]}</bdi>
      <small>
        {side && <span class="player-side">{standing.length > 0 ? `${side.name} · ` : side.name}</span>}
        {standing.join(" · ")}
      </small>
      {session && state.clock && <Clock session={session} state={state} seat={seat} />}
      <Progress {...play.progress(table, seat)} />
    </div>
  );
}

function Progress({ done, of, label }: ReturnType<Play["progress"]>) {
  const text = t("table-progress", { label, done, of });
  return (
    <span class="player-progress" role="img" aria-label={text} title={text}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-done={index < done} />
      ))}
    </span>
  );
}

/** The viewer's own clock sounds and is announced when it gets low. */
export function Clock({ session, state, seat }: { session: Session; state: State; seat: Seat }) {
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
