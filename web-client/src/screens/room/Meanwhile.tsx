import "./meanwhile.css";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import type { Session } from "../../session/session";
import { Icon } from "../../ui/Icon";
import type { State } from "../../wire";
import { troubleWith } from "./Banner";
import { Clock } from "./Clock";
import { gameOf, tableOf } from "./table";
import { offerText, statusLine } from "./words";

interface Props {
  session: Session;
  state: State;
  play: Play;
}

/** The match in one line, and the way back to it, for a player who is reading the rules or a replay. */
export function Meanwhile({ session, state, play }: Props) {
  const table = tableOf(state);
  const { you, status, clock } = state;
  const standing = you !== null && status === "playing" ? statusLine(state, table, play) : null;
  const text = offerText(state, table) ?? standing;
  return (
    <aside class="meanwhile" aria-label={gameOf(state).name()}>
      <a href={`r/${session.id}`} data-yours={state.awaiting.some((seat) => seat === you)}>
        <Icon name="back" />
        <span>
          {t("replay-back")} <b aria-live="polite">{troubleWith(session) ?? text}</b>
        </span>
        {standing && clock && you !== null && <Clock session={session} state={state} seat={you} />}
      </a>
    </aside>
  );
}
