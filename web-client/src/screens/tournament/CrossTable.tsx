import { numeral, t } from "../../i18n";
import { leadsBack } from "../../session/way-back";
import type { TournamentGame, TournamentView } from "../../wire";
import { addressOf, scoreOf } from "./Games";
import { pointsText } from "./text";

/** All against all: each row has what that player scored against the player of each column. */
export function CrossTable({ view }: { view: TournamentView }) {
  const { players, games, tournament } = view;
  const score = (game: TournamentGame, player: number) => {
    const text = scoreOf(game, game.players.indexOf(player));
    const { room } = game;
    if (!room) return <span key={game.game}>{text || "·"}</span>;
    const label = text ? undefined : t("visitor-watch");
    return (
      <a key={game.game} href={addressOf(room, game)} aria-label={label} {...leadsBack(room, tournament)}>
        {text || "…"}
      </a>
    );
  };
  const between = (one: number, other: number) =>
    games.filter((game) => !game.void && one !== other && game.players.includes(one) && game.players.includes(other));
  return (
    <section>
      <h2 id="cross-table">{t("tournament-crossTable")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="cross-table" aria-labelledby="cross-table" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {players.map(({ player, name }, index) => (
                <th key={player} scope="col" aria-label={name} title={name}>
                  {numeral(index + 1)}
                </th>
              ))}
              <th scope="col">{t("tournament-standings-points")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ player, name, points }, index) => (
              <tr key={player}>
                <th scope="row">
                  {numeral(index + 1)} <bdi>{name}</bdi>
                </th>
                {players.map((other) => (
                  <td key={other.player} data-own={other.player === player}>
                    {between(player, other.player).map((game) => score(game, player))}
                  </td>
                ))}
                <td>
                  <b>{pointsText(points)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}
