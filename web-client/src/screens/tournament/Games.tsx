import "./games.css";
import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { request } from "../../net/api";
import { failureText } from "../../net/failureText";
import { leadsBack } from "../../session/tournaments";
import { useLoaded } from "../../ui/useLoaded";
import type { TournamentGame, TournamentView } from "../../wire";
import { replayAddress } from "../replay/address";
import type { Attending } from "./feed";
import { nameOf } from "./text";

/** The socket tells only of the current games. Any others are fetched when they are asked for. */
export function Games({ feed, view, you }: Attending) {
  const [chosen, setChosen] = useState<string | null>(null);
  const options = [
    ...(view.status === "playing" ? [["now", t("tournament-games-now")]] : []),
    ...(you.player === null ? [] : [["mine", t("tournament-games-mine")]]),
    ...Array.from({ length: view.round }, (_, index) => [
      String(view.round - index),
      t("tournament-games-round", { round: view.round - index }),
    ]),
  ];
  const choice = (options.find(([value]) => value === chosen) ?? options[0])?.[0];
  const stage = `${choice} ${view.round} ${view.status} ${view.games.every(({ over }) => over)}`;
  const { value: all, failure } = useLoaded(stage, async () =>
    choice === "now" ? null : (await request<TournamentView>(`tournaments/${feed.id}`)).games,
  );
  const wanted = ({ round, players, over }: TournamentGame) => {
    if (choice === "now") return !over || round === view.round;
    return choice === "mine" ? players.some((player) => player === you.player) : String(round) === choice;
  };
  const latest = (game: TournamentGame) => (game.room && view.games.find(({ room }) => room === game.room)) || game;

  return (
    <section class="tournament-games">
      <h2>{t("tournament-games-title")}</h2>
      <select
        class="field"
        aria-label={t("tournament-games-title")}
        value={choice}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {failure && <p class="problem">{failureText(failure)}</p>}
      <ul>
        {(all ?? view.games).filter(wanted).map((game) => (
          <GameRow key={game.room ?? `${game.round} ${game.players}`} view={view} game={latest(game)} />
        ))}
      </ul>
    </section>
  );
}

/** What a seat scored, or nothing while the game has no result. */
export function scoreOf({ ending, winner, players }: TournamentGame, seat: number): string {
  if (ending === null || ending === "unfinished") return "";
  return ending === "drawn" ? "½" : numeral(Number(winner === players[seat]));
}

function GameRow({ view, game }: { view: TournamentView; game: TournamentGame }) {
  const { room, players, ending, winner, survivor, over } = game;
  const byLot =
    survivor !== undefined && winner === null && t("tournament-games-byLot", { name: nameOf(view, survivor) });
  const remarks = [(ending === "no_show" || ending === "unfinished") && t(`tournament-games-${ending}`), byLot].filter(
    Boolean,
  );
  const side = (seat: number) => <bdi data-won={winner === players[seat]}>{nameOf(view, players[seat])}</bdi>;
  return (
    <li>
      {side(0)}
      <span>{room ? `${scoreOf(game, 0)}–${scoreOf(game, 1)}` : scoreOf(game, 0)}</span>
      {room ? side(1) : <i>{t("tournament-games-bye")}</i>}
      {room && (
        <a
          class="text-link"
          href={over ? replayAddress(room, { round: 1 }) : `r/${room}`}
          {...leadsBack(room, view.tournament)}
        >
          {over ? t("replay-title") : t("visitor-watch")}
        </a>
      )}
      {remarks.length > 0 && <small class="muted">{remarks.join(" · ")}</small>}
    </li>
  );
}
