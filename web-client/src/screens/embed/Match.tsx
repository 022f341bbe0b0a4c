import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { IDLE, type Table } from "../../games/game";
import { t } from "../../i18n";
import { api } from "../../net/api";
import { failureText } from "../../net/failureText";
import { Socket } from "../../net/socket";
import { Controls } from "../../ui/ReplayControls";
import { useLoaded, usePart } from "../../ui/useLoaded";
import type { Moves, Seat, ServerMessage, State } from "../../wire";
import { placeIn, replayAddress } from "../replay/address";
import { tableAt } from "../replay/tableAt";
import { scoreText, seatColours, tableOf } from "../room/table";
import { statusLine, verdictOf, whyRoundEnded } from "../room/words";
import { Frame, Notice } from "./Frame";

/** One finished round. It opens at the address's move, or else at the start. */
export function Replay({ room, query }: { room: string; query: URLSearchParams }) {
  const { round, move } = placeIn(query);
  const { value, failure } = useLoaded(room, () => Promise.all([api.state(room), api.replay(room, round)]));
  if (failure?.code === "not_found") return <Notice text={t("missing-room-title")} />;
  if (!value) return <Notice text={failure && failureText(failure)} />;
  const [state, replay] = value;
  return (
    <Viewer
      state={state}
      moves={replay.frames.length - 1}
      tableAt={(index) => tableAt(state, replay, index)}
      opened={move ?? 0}
      addressAt={(move) => replayAddress(room, { round, move })}
    />
  );
}

/** The latest round, as it is played. */
export function Match({ room }: { room: string }) {
  const { state, isGone } = useSpectator(room);
  const frames = useFrames(state);
  if (isGone) return <Notice text={t("missing-room-title")} />;
  if (!state) return <Notice />;
  const now = tableOf(state);
  const moves = Math.max(0, frames.length - 1);
  const past = (index: number): Table => {
    const mover = frames[index + 1]?.seat ?? null;
    const awaiting = mover === null ? [] : [mover];
    return { ...now, view: frames[index]?.view, status: "playing", turn: index, awaiting, outcome: null };
  };
  return (
    <Viewer
      key={state.round}
      isLatest
      state={state}
      moves={moves}
      tableAt={(index) => (index < moves ? past(index) : now)}
      addressAt={() => `r/${room}`}
    />
  );
}

/** Its `hello` has no token, so it holds no seat. A match that is over needs no socket. */
function useSpectator(room: string): { state?: State; isGone: boolean } {
  const [state, setState] = useState<State>();
  const [line] = useState(() => {
    const message = (heard: ServerMessage) => heard.type === "state" && setState(heard);
    return new Socket<ServerMessage>(`rooms/${room}`, { greet: () => ({}), message, up() {} });
  });
  const isOver = state?.status === "over";
  useEffect(() => void (isOver && line.close()), [isOver]);
  return { state, isGone: line.health.value === "gone" };
}

/** The round so far. A move that is seen as it is made is added, and after anything else all are fetched again. */
function useFrames(state?: State): Moves["frames"] {
  const [known, setKnown] = useState<Moves>();
  useEffect(() => {
    if (!state) return undefined;
    const { room, round, turn, last, view } = state;
    if (known?.round === round && known.turn >= turn) return undefined;
    if (known?.round === round && known.turn + 1 === turn && last?.what === "move") {
      setKnown({ round, turn, frames: [...known.frames, { seat: last.seat, move: null, view }] });
      return undefined;
    }
    let wanted = true;
    // If this fails the board still follows the match, and the next move asks again.
    api.moves(room).then(
      (moves) => wanted && setKnown(moves),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [state?.round, state?.turn]);
  return known && known.round === state?.round ? known.frames : [];
}

interface ViewerProps {
  state: State;
  moves: number;
  tableAt(move: number): Table;
  addressAt(move: number): string;
  opened?: number;
  /** Whether its last table is the match as it stands. */
  isLatest?: boolean;
}

function Viewer({ state, moves, tableAt, addressAt, opened, isLatest }: ViewerProps) {
  const { value: play, failure } = usePart(gameOf(state).play);
  // Undefined at the last move, so that it stays with a match that goes on.
  const [sought, setSought] = useState(opened);
  if (!play) return <Notice text={failure && failureText(failure)} />;
  const move = Math.min(moves, sought ?? moves);
  const table = tableAt(move);
  const { outcome, names } = table;
  const isNow = isLatest && move === moves;
  const position = outcome ? verdictOf(table, outcome) : t("replay-position", { move, moves });
  const account = move > 0 ? play.narrate(table, tableAt(move - 1))?.text : undefined;
  const isLive = isLatest && state.status !== "over" && state.status !== "waiting";
  const score = isLatest && state.rounds > 1 && scoreText(table, state.score);
  const player = (seat: Seat) => {
    const side = play.side?.(table, seat);
    return (
      <bdi>
        {side && <img src={side.picture} alt={`${side.name}:`} width={20} height={20} />}
        {names[seat]}
      </bdi>
    );
  };
  return (
    <Frame
      title={
        <>
          {isLive && `${t("embed-live")} · `}
          {player(0)} – {player(1)}
          {score && ` · ${score}`}
        </>
      }
      address={addressAt(move)}
      status={[
        isNow ? statusLine(state, table, play) : position,
        outcome ? whyRoundEnded(table, outcome, play) : account,
      ]}
      style={seatColours(table, play)}
      board={<play.Board table={table} {...IDLE} />}
    >
      <Controls move={move} moves={moves} seek={(to) => setSought(to < moves ? to : undefined)} />
    </Frame>
  );
}
