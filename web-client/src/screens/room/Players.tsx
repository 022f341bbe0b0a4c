import "./players.css";
import { other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { t } from "../../i18n";
import type { Session } from "../../session/session";
import type { Seat, State } from "../../wire";
import { Clock } from "./Clock";

interface Props {
  state: State;
  table: Table;
  play: Play;
  /** Absent in a replay, which has no clocks, score or presence. */
  session?: Session;
}

export function Players(props: Props) {
  const { state, table, session } = props;
  const near = table.you ?? 0;
  return (
    <div class="players">
      <Player {...props} seat={near} />
      {session && state.rounds > 1 && (
        <p class="players-score">
          <span class="unseen">{t().table.score} </span>
          {state.score[near]}–{state.score[other(near)]}
        </p>
      )}
      <Player {...props} seat={other(near)} />
    </div>
  );
}

function Player({ state, table, play, session, seat }: Props & { seat: Seat }) {
  const words = t().table;
  const { name, kind, online } = state.seats[seat];
  const yours = seat === table.you;
  const holding = state.opponent === "local" && table.viewer !== null;
  const toMove = table.awaiting.length > 0 && (holding ? seat === table.viewer : table.awaiting.includes(seat));
  const remote = session && state.opponent === "friend" && kind === "human" && !yours;
  // Beside a clock a phone has room for one detail, and the board shows the sides too.
  const crowded = remote && state.clock;
  const details = [
    yours && name && words.you,
    !crowded && play.side?.(table, seat).name,
    kind === "bot" && state.level && t().levels[state.level],
    remote && (online ? words.online : words.away),
  ].filter(Boolean);
  return (
    <div class="player" data-seat={seat} data-to-move={toMove} data-away={remote && !online}>
      <div>
        <bdi>{yours && !name ? words.you : table.names[seat]}</bdi>
        {details.length > 0 && <small>{details.join(" · ")}</small>}
      </div>
      {session && state.clock && (
        <Clock ms={state.clock.ms[seat]} since={state.clock.running === seat ? session.heardAt : null} />
      )}
    </div>
  );
}
