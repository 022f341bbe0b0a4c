import "./bracket.css";
import { t } from "../../i18n";
import type { TournamentGame, TournamentView } from "../../wire";
import { scoreOf } from "./Games";
import { nameOf } from "./text";

/** `from` and `to` are the first and the last round that it shows. */
export function Bracket({
  view,
  from = 1,
  to = view.rounds ?? 0,
}: {
  view: TournamentView;
  from?: number;
  to?: number;
}) {
  const rounds = view.rounds ?? 0;
  const gamesOf = (round: number, tie: number) => view.games.filter((game) => game.round === round && game.tie === tie);
  const column = (round: number) => (
    <ol key={round} aria-label={t("tournament-games-round", { round })}>
      {Array.from({ length: 2 ** (rounds - round) }, (_, tie) => {
        const feeders = [0, 1].map((side) => survivorOf(gamesOf(round - 1, 2 * tie + side)));
        return <Tie key={tie} view={view} games={gamesOf(round, tie)} feeders={feeders} />;
      })}
    </ol>
  );
  return (
    <section class="bracket-section">
      <h2 id="bracket">{t("tournament-bracket")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="bracket" aria-labelledby="bracket" tabIndex={0}>
        {Array.from({ length: to - from + 1 }, (_, index) => column(from + index))}
      </section>
    </section>
  );
}

function survivorOf(games: TournamentGame[]): number | undefined {
  return games.find(({ survivor }) => survivor !== undefined)?.survivor;
}

interface TieProps {
  view: TournamentView;
  /** All that its two players have played in this round. */
  games: TournamentGame[];
  /** The winners of the two ties that lead to this one, where they are known. */
  feeders: (number | undefined)[];
}

function Tie({ view, games, feeders }: TieProps) {
  const side = (player: number | undefined) => {
    const played = games.filter(({ players }) => players.length === 2);
    const isThrough = player !== undefined && player === survivorOf(games);
    return (
      <p data-won={isThrough}>
        {games.length > 0 && player === undefined ? (
          <i>{t("tournament-games-bye")}</i>
        ) : (
          <bdi>{nameOf(view, player)}</bdi>
        )}
        <span>
          {played.map((game) => scoreOf(game, game.players.indexOf(player ?? -1))).join(" ")}
          {isThrough && games.some(({ by_lot }) => by_lot) && ` · ${t("tournament-games-lot")}`}
        </span>
      </p>
    );
  };
  const [first, second] = games[0]?.players ?? feeders;
  return (
    <li class="card">
      {side(first)}
      {side(second)}
    </li>
  );
}
