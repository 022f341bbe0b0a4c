import "./visitor.css";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { Stage } from "../../games/board/Stage";
import type { Play } from "../../games/game";
import { IDLE } from "../../games/game";
import { t } from "../../i18n";
import { api, type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { keptKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import type { Session } from "../../session/session";
import { hasSetPosition } from "../../session/session";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import type { State } from "../../wire";
import { NotYou } from "../SwitchButton";
import { troubleWith } from "./Banner";
import { Terms } from "./Terms";
import { seatColours, tableOf } from "./table";

interface Props {
  session: Session;
  state: State;
  /** Absent until it has been downloaded. */
  play: Play | undefined;
  onIntent(intent: "join" | "watch" | "beaten"): void;
}

export function Visitor({ session, state, play, onIntent }: Props) {
  const [failure, setFailure] = useState<Failure | null>(null);
  const game = gameOf(state);
  const title = state.seats[0].name
    ? t("visitor-invitation", { host: state.seats[0].name, game: game.name() })
    : t("visitor-invitationUnnamed", { game: game.name() });
  const table = tableOf(state);
  const dismissed = session.refused.value === "seat";

  async function join(event: Event) {
    event.preventDefault();
    onIntent("join");
    setFailure(null);
    try {
      // The server then seats the socket that is open.
      await api.join(session.id, await keptKey(), playerName.given);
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
        <Terms state={state} play={play} seat={1} onlyUnusual />
        <NameField label={t("common-yourName")} value={playerName.value} onChange={playerName.set} />
        <NotYou to={`r/${session.id}`} />
        <Problem>
          {failure ? failureText(failure) : (troubleWith(session) ?? (dismissed && t("news-sentAway")))}
        </Problem>
        <button type="submit" class="button primary large" data-steady>
          {t("visitor-join")}
        </button>
        <div class="watch-or-read">
          <button type="button" class="text-link" onClick={() => onIntent("watch")}>
            <Icon name="eye" />
            {t("visitor-watch")}
          </button>
          <a class="text-link" href={`r/${session.id}?rules`}>
            <Icon name="book" />
            {t("rules-link")}
          </a>
        </div>
      </form>
    </Page>
  );
}
