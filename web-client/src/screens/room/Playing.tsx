import "./layout.css";
import { useTitle } from "../../browser/tab";
import { Stage } from "../../games/board/Stage";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import type { Command, Session } from "../../session/session";
import { Icon } from "../../ui/Icon";
import type { State } from "../../wire";
import { Actions } from "./Actions";
import { Banner } from "./Banner";
import { Chat } from "./Chat";
import { Commentary } from "./Commentary";
import { Curtain, useCurtain } from "./Curtain";
import { Invite } from "./Invite";
import { Menu } from "./Menu";
import { Notes } from "./Notes";
import { Players } from "./Players";
import type { Sitting } from "./sitting";
import { TypedMove } from "./TypedMove";
import { gameOf, tableOf } from "./table";
import { useHandOver } from "./useHandOver";
import { useNews } from "./useNews";
import { refusalText, statusLine, whyEnded } from "./words";

interface Props {
  session: Session;
  state: State;
  play: Play;
  wrongLink: boolean;
  onJoin(): void;
}

export function Playing({ session, state, play, wrongLink, onJoin }: Props) {
  const game = gameOf(state);
  const lingering = useHandOver(state, play.handOverMs);
  const table = { ...tableOf(state), ...(lingering !== null && { viewer: lingering }) };
  const [news, tell] = useNews(state, table, play);
  const curtain = useCurtain(state, play);
  useTitle(game.name());

  async function send(command: Command) {
    const refusal = await session.send(command);
    const text = refusal && refusalText(refusal, play);
    if (text) tell(text);
    return refusal;
  }

  const sitting: Sitting = { session, state, table, game, play, send, tell };
  const { round, turn, you } = state;
  const act = (action: unknown) => send({ type: "act", round, turn, seat: you, action });
  const active = you !== null && state.awaiting.includes(you) && lingering === null;
  const inviting = state.status === "waiting" && you !== null;
  const live = ["opening", "up"].includes(session.health.value);

  return (
    <div class="room" data-status={state.status}>
      <header class="top-bar">
        <a class="brand" href="./">
          <img src="icon.svg" alt={t().site.name} width={30} height={30} />
        </a>
        <h1>
          {game.name()} {state.rounds > 1 && <small>{t().table.round(state.round, state.rounds)}</small>}
        </h1>
        {state.watchers > 0 && (
          <span class="watchers" role="img" aria-label={t().table.watchers(state.watchers)}>
            <Icon name="eye" />
            {state.watchers}
          </span>
        )}
        <Menu {...sitting} />
        <Banner session={session} />
      </header>
      <main class="room-grid" tabIndex={-1}>
        <div class="room-above">
          {inviting ? (
            <Invite room={session.id} />
          ) : (
            <Players state={state} table={table} play={play} session={session} />
          )}
          <Commentary
            mover={active ? you : null}
            won={table.you !== null && state.winner === table.you}
            status={curtain ? t().curtain.pass(table.names[curtain.seat]) : statusLine(state, table, play)}
            news={news}
            ending={table.outcome && whyEnded(state, table, table.outcome, play)}
          />
        </div>
        <Stage data-live={live}>
          {curtain ? (
            <Curtain {...curtain} names={table.names} />
          ) : (
            <play.Board table={table} active={active} act={act} tell={tell} />
          )}
        </Stage>
        <div class="room-below">
          {!curtain && <TypedMove {...sitting} act={active ? act : null} />}
          <Notes {...sitting} wrongLink={wrongLink} />
          <div class="actions">
            <Actions {...sitting} onJoin={onJoin} />
            {state.opponent === "friend" && you !== null && state.status !== "waiting" && <Chat {...sitting} />}
          </div>
        </div>
      </main>
    </div>
  );
}
