import "./banner.css";
import { gameOf } from "../../games";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import { rematchAddress } from "../../session/player/places";
import type { Session } from "../../session/session";
import { Icon } from "../../ui/Icon";
import type { State } from "../../wire";
import { troubleWith } from "./Banner";
import { Clock } from "./Players";
import { deadlineText } from "./prompts";
import { tableOf } from "./table";
import { useCountdown } from "./time";
import { offerText, statusLine } from "./words";

interface Props {
  session: Session;
  state: State;
  play: Play;
  /** A rematch that was agreed while the player was reading. */
  rematch: string | null;
}

/** The match in one line, and the way back to it, for a player who is reading the rules or a replay. */
export function Meanwhile({ session, state, play, rematch }: Props) {
  const table = tableOf(state);
  const { you, status, clock } = state;
  const standing = you !== null && status === "playing" ? statusLine(state, table, play) : null;
  const deadline = deadlineText(state, useCountdown(session, state.ready_in_ms ?? 0, true));
  const text = rematch ? t("offers-rematchOn") : (offerText(state, table) ?? standing);
  const address = rematch ? rematchAddress(state) : `r/${session.id}`;
  return (
    <aside class="meanwhile" aria-label={gameOf(state).name()}>
      <a href={address} data-yours={rematch !== null || state.awaiting.some((seat) => seat === you)}>
        <Icon name="back" />
        <span>
          {rematch ? t("offers-toRematch") : t("replay-back")} <b aria-live="polite">{troubleWith(session) ?? text}</b>{" "}
          {deadline}
        </span>
        {standing && clock && you !== null && <Clock session={session} state={state} seat={you} />}
      </a>
    </aside>
  );
}
