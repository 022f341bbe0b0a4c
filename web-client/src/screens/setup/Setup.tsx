import "./setup.css";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { holdSeat, playerName } from "../../browser/seats";
import { api, type Failure, failureOf } from "../../connection/api";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { Page } from "../../ui/Page";
import { loadPart } from "../../ui/useLoaded";
import { WatchOrRead } from "../../ui/WatchOrRead";
import type { Opponent } from "../../wire";
import { failureText } from "../failureText";
import { Choices } from "./Choices";
import { newRoom, settingsFor } from "./settings";

export function Setup({ game }: { game: Game }) {
  const [starting, setStarting] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  // The board downloads while the player chooses. If that fails, the room's screen says so.
  useEffect(() => void loadPart(game.play).catch(() => {}), [game]);

  async function start(opponent: Opponent) {
    if (starting) return;
    setStarting(true);
    setFailure(null);
    try {
      const { room, token, seat } = await api.create(newRoom(game, opponent, playerName.value));
      if (token !== null && seat !== null) holdSeat(room, { token, seat, listed: true });
      navigate(`r/${room}`);
    } catch (error) {
      setFailure(failureOf(error));
      setStarting(false);
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    void start(settingsFor(game).opponent);
  }

  return (
    <Page title={game.name()} class="setup">
      <div class="setup-intro">
        <img class="card" src={game.picture} alt="" width={1200} height={630} />
        <h1>{game.name()}</h1>
        <p>{game.tagline()}</p>
      </div>
      <form onSubmit={submit}>
        <Choices game={game} />
        <div class="setup-start">
          <p class="problem" role="alert">
            {failure && failureText(failure)}
          </p>
          <button type="submit" class="button primary large" aria-disabled={starting}>
            {t().setup.play}
          </button>
          <WatchOrRead game={game} watch={t().setup.watchBots} onWatch={() => start("bots")} />
        </div>
      </form>
    </Page>
  );
}
