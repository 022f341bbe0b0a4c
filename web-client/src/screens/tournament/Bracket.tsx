import "./bracket.css";
import { t } from "../../i18n";
import type { TournamentGame, TournamentView } from "../../wire";
import { scoreOf } from "./Games";
import { nameOf } from "./text";

export function Bracket({ view }: { view: TournamentView }) {
  const rounds = view.rounds ?? 0;
  // A tie that was played again shows its latest game.
  const ties = new Map(view.games.map((game) => [`${game.round} ${game.tie}`, game]));
  const column = (round: number) => (
    <ol key={round} aria-label={t("tournament-games-round", { round })}>
      {Array.from({ length: 2 ** (rounds - round) }, (_, tie) => {
        const feeders = [0, 1].map((side) => ties.get(`${round - 1} ${2 * tie + side}`)?.survivor);
        return <Tie key={tie} view={view} game={ties.get(`${round} ${tie}`)} feeders={feeders} />;
      })}
    </ol>
  );
  return (
    <section>
      <h2 id="bracket">{t("tournament-bracket")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="bracket" aria-labelledby="bracket" tabIndex={0}>
        {Array.from({ length: rounds }, (_, index) => column(index + 1))}
      </section>
    </section>
  );
}

interface TieProps {
  view: TournamentView;
  game: TournamentGame | undefined;
  /** Who has come through to it so far. */
  feeders: (number | undefined)[];
}

function Tie({ view, game, feeders }: TieProps) {
  const side = (seat: number) => {
    const player = (game?.players ?? feeders)[seat];
    return (
      <p data-won={player !== undefined && player === game?.survivor}>
        {game && player === undefined ? <i>{t("tournament-games-bye")}</i> : <bdi>{nameOf(view, player)}</bdi>}
        {game?.room && scoreOf(game, seat)}
      </p>
    );
  };
  return (
    <li class="card">
      {side(0)}
      {side(1)}
    </li>
  );
}
