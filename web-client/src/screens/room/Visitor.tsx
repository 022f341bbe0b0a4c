import "./visitor.css";
import { useState } from "preact/hooks";
import type { Play } from "../../games/game";
import { clockText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import { api, type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { heldSeat, holdSeat, newToken, playerName } from "../../session/seats";
import type { Session } from "../../session/session";
import { NameField } from "../../ui/NameField";
import { Page } from "../../ui/Page";
import type { State } from "../../wire";
import { RuleTerms, Term } from "../setup/RuleTerms";
import { WatchOrRead } from "../WatchOrRead";
import { troubleWith } from "./Banner";
import { gameOf, tableOf } from "./table";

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
      <img src={game.picture} alt="" width={1200} height={630} />
      <form onSubmit={join}>
        <h1>{title}</h1>
        <Terms state={state} play={play} />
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

/** The settings of a room, in the words in which its host chose them. */
function Terms({ state, play }: Pick<Props, "state" | "play">) {
  const side = play?.side?.(tableOf(state), 1);
  const clock = state.time_control;
  return (
    <dl class="terms">
      {side && <Term label={t("visitor-side")} value={side.name} />}
      <RuleTerms game={gameOf(state)} rules={state.rules} />
      <Term label={t("setup-rounds")} value={numeral(state.rounds)} />
      {clock && <Term label={t("setup-clock")} value={clockText(clock)} />}
    </dl>
  );
}
