import "./layout.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { Stage } from "../../games/board/Stage";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import { useTitle } from "../../platform/tab";
import type { Command, Session } from "../../session/session";
import { Part } from "../../ui/lazy";
import { useMedia } from "../../ui/responsive";
import { SETTLE_MS } from "../../ui/steady";
import type { State } from "../../wire";
import { Actions } from "./Actions";
import { Below, type Drawer } from "./Below";
import { Commentary } from "./Commentary";
import { Curtain, useCurtain, useHandOver } from "./Curtain";
import { Header } from "./Header";
import { Invite } from "./Invite";
import { narrateMove, tableAfter, useMoves } from "./moves";
import { Notes, type Unseated } from "./Notes";
import { Players } from "./Players";
import type { Sitting } from "./sitting";
import { TypedMove } from "./TypedMove";
import { seatColours, tableOf } from "./table";
import { isLive } from "./time";
import { useNews } from "./useNews";
import { refusalText, statusLine, whyNoMove } from "./words";

const awaiting = () => import("../group/Awaiting");

const DOCKED = "(min-width: 60rem) and (min-height: 42rem) and (min-aspect-ratio: 5 / 4)";

interface Props {
  session: Session;
  state: State;
  play: Play;
  unseated: Unseated;
  onJoin(): void;
}

export function Playing({ session, state, play, unseated, onJoin }: Props) {
  const { round, turn, you, status } = state;
  const game = gameOf(state);
  const docked = useMedia(DOCKED);
  const [drawer, setDrawer] = useState<Drawer | null>(null);
  const handOver = useHandOver(state, play);
  const table = { ...tableOf(state), ...(handOver && { viewer: handOver.from }) };
  const soFar = useMoves(session, state);
  const [news, tell] = useNews(state, table, play, soFar);
  const curtain = useCurtain(state, play);
  const lastEnter = useRef(Number.NEGATIVE_INFINITY);
  useTitle(game.name());
  useLayoutEffect(() => void (curtain && tell("")), [curtain !== null]);

  // Any move brings the board back to the present.
  const moment = `${round}/${turn}/${status}`;
  const [look, setLook] = useState<{ moment: string; past: number | null }>();
  const past = look?.moment === moment ? look.past : null;
  const shown = soFar.moves && past !== null ? tableAfter(table, soFar.moves, past, play) : table;
  const active = you !== null && state.awaiting.includes(you) && !handOver;

  const awaited = curtain?.seat ?? handOver?.to;
  const pass = awaited === undefined ? null : t("curtain-pass", { name: table.names[awaited] });

  function onLook(wanted: number | null) {
    setLook({ moment, past: wanted });
    if (!soFar.moves || wanted === past) return;
    tell(narrateMove(table, soFar.moves, wanted ?? soFar.moves.frames.length - 1, play)?.text ?? "");
  }

  async function send(command: Command) {
    const refusal = await session.send(command);
    const text = refusal && refusalText(refusal, play);
    if (text) tell(text);
    return refusal;
  }

  /** Says why Enter on a cell does nothing. A doubled Enter is ignored, so that the first one's result stays on the page. */
  function explainEnter({ key, target, timeStamp }: KeyboardEvent) {
    if ((key !== "Enter" && key !== " ") || !(target instanceof HTMLElement && target.dataset.cell)) return;
    const twice = timeStamp - lastEnter.current < SETTLE_MS;
    lastEnter.current = timeStamp;
    if (past !== null) onLook(null);
    else if (!active && !twice) tell(pass ?? whyNoMove(state, table, play));
  }

  const sitting: Sitting = { session, state, table, game, play, send, tell };
  const act = (action: unknown) => send({ type: "act", round, turn, seat: you, action });
  const playable = active && past === null;

  return (
    <div
      class="room playing"
      data-status={status}
      data-opponent={state.opponent}
      data-docked={docked}
      data-drawer={drawer}
      style={seatColours(table, play)}
    >
      <Header {...sitting} />
      <main class="room-grid" tabIndex={-1}>
        <div class="room-above">
          {status === "waiting" && you !== null ? (
            state.origin === "group" ? (
              <Part load={awaiting} props={sitting} />
            ) : (
              <Invite {...sitting} />
            )
          ) : (
            <Players state={state} table={table} play={play} session={session} />
          )}
          <Commentary
            {...sitting}
            active={active}
            status={pass ?? statusLine(state, table, play)}
            news={curtain ? { ...news, text: "" } : news}
          />
        </div>
        <Stage
          data-live={isLive(session)}
          data-past={past !== null}
          onKeyDownCapture={explainEnter}
          onClick={() => past !== null && onLook(null)}
        >
          {curtain ? (
            <Curtain {...curtain} names={table.names} />
          ) : (
            <play.Board table={shown} active={playable} act={act} tell={tell} />
          )}
        </Stage>
        <div class="room-below">
          {!curtain && <TypedMove {...sitting} act={active ? act : null} />}
          <Notes {...sitting} unseated={unseated} />
          <Below
            {...sitting}
            {...soFar}
            docked={docked}
            drawer={drawer}
            setDrawer={setDrawer}
            past={past}
            onLook={onLook}
          >
            {handOver ? (
              <button
                type="button"
                class="button primary hand-over"
                data-seat={handOver.to}
                data-steady
                onClick={handOver.take}
              >
                <span>{t("curtain-lift", { name: table.names[handOver.to] })}</span>
              </button>
            ) : (
              <Actions {...sitting} active={playable} onJoin={onJoin} />
            )}
          </Below>
        </div>
      </main>
    </div>
  );
}
