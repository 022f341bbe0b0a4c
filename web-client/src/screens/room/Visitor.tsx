import "./visitor.css";
import { useState } from "preact/hooks";
import { Stage } from "../../games/board/Stage";
import type { Play } from "../../games/game";
import { IDLE } from "../../games/game";
import { t } from "../../i18n";
import { api, type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { heldSeat, holdSeat, newToken, playerName } from "../../session/seats";
import type { Session } from "../../session/session";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import type { State } from "../../wire";
import { WatchOrRead } from "../WatchOrRead";
import { troubleWith } from "./Banner";
import { hasSetPosition, Terms } from "./Terms";
import { gameOf, seatColours, tableOf } from "./table";

interface Props {
  session: Session;
  state: State;
  /** Absent until it has been downloaded. */
  play: Play | undefined;
  onIntent(intent: "join" | "watch" | "beaten"): void;
  onSeated(token: string): void;
}

export function Visitor({ session, state, play, onIntent, onSeated }: Props) {
  const [failure, setFailure] = useState<Failure | null>(null);
  const game = gameOf(state);
  const title = state.seats[0].name
    ? t("visitor-invitation", { host: state.seats[0].name, game: game.name() })
    : t("visitor-invitationUnnamed", { game: game.name() });
  const table = tableOf(state);
  const dismissed = state.last?.what === "dismissed" && heldSeat(session.id)?.seat === 1;

  async function join(event: Event) {
    event.preventDefault();
    onIntent("join");
    setFailure(null);
    // Kept before it is sent, so that a second press or a lost reply leads to the same seat.
    const token = heldSeat(session.id)?.token ?? newToken();
    holdSeat(session.id, { token });
    try {
      onSeated((await api.join(session.id, token, playerName.value.trim() || undefined)).token);
    } catch (error) {
      if (failureOf(error).code === "room_full") onIntent("beaten");
      else setFailure(failureOf(error));
    }
  }

  return (
    <Page title={title} class="visitor card">
      {hasSetPosition(state) ? (
        <Stage style={play && seatColours(table, play)}>{play && <play.Board table={table} {...IDLE} />}</Stage>
      ) : (
        <img src={game.picture} alt="" width={1200} height={630} />
      )}
      <form onSubmit={join}>
        <h1>{title}</h1>
        <Terms state={state} play={play} seat={1} />
        <NameField label={t("common-yourName")} value={playerName.value} onChange={playerName.set} />
        <p class="problem" role="alert">
          {failure ? failureText(failure) : (troubleWith(session) ?? (dismissed && t("news-sentAway")))}
        </p>
        <button type="submit" class="button primary large" data-steady>
          {t("visitor-join")}
        </button>
        <WatchOrRead game={game} room={session.id} watch={t("visitor-watch")} onWatch={() => onIntent("watch")} />
      </form>
    </Page>
  );
}
