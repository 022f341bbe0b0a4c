import "./games.css";
import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { leadsBack } from "../../session/way-back";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { IconButton } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import type { TournamentGame, TournamentView } from "../../wire";
import { replayAddress } from "../replay/address";
import { type Attending, useWholeView } from "./feed";
import { referees } from "./Members";
import { explain, nameOf, sidesIn } from "./text";

/** The socket sends only the current games. Any others are fetched when they are asked for. */
export function Games(attending: Attending) {
  const { view, you } = attending;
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
  const { whole, problem } = useWholeView(view, choice !== "now");
  const isWanted = ({ round, players, over }: TournamentGame) => {
    if (choice === "now") return !over || round === view.round;
    return choice === "mine" ? players.some((player) => player === you.player) : String(round) === choice;
  };
  const games = whole.games.filter((game) => !game.void && isWanted(game));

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
      {problem && <Problem>{problem}</Problem>}
      {view.in_person && you.organiser && <p class="muted on-screen">{t("tournament-games-tap")}</p>}
      <ul data-in-person={view.in_person}>
        {view.in_person && <TablesHeading view={view} />}
        {byTable(games).map((game) => (
          <GameRow key={game.game} {...attending} view={whole} game={game} />
        ))}
      </ul>
    </section>
  );
}

/** The first row of a list of games that are played in person. */
export function TablesHeading({ view }: { view: TournamentView }) {
  const [first, second] = sidesIn(view);
  return (
    <li class="muted">
      <span>{t("tournament-games-table")}</span>
      <span>{first}</span>
      <span />
      <span>{second}</span>
    </li>
  );
}

/** Byes come last. */
export function byTable(games: TournamentGame[]): TournamentGame[] {
  return [...games].sort((a, b) => a.round - b.round || b.players.length - a.players.length);
}

/** What a seat scored, or nothing while the game has no result. */
export function scoreOf({ ending, winner, players }: TournamentGame, seat: number): string {
  if (ending === null || ending === "unfinished") return "";
  return ending === "drawn" ? "½" : numeral(Number(winner === players[seat]));
}

export function addressOf(room: string, { over }: TournamentGame): string {
  return over ? replayAddress(room, { round: 1 }) : `r/${room}`;
}

/** Three cells of a row: the first player, the score and the second. */
export function Pairing({ view, game }: { view: TournamentView; game: TournamentGame }) {
  const { players, winner } = game;
  const side = (seat: number) => <bdi data-won={winner === players[seat]}>{nameOf(view, players[seat])}</bdi>;
  const isBye = players.length === 1;
  const scores = players.map((_, seat) => scoreOf(game, seat));
  return (
    <>
      {side(0)}
      <span>{scores.filter(Boolean).join("–")}</span>
      {isBye ? <i>{t("tournament-games-bye")}</i> : side(1)}
    </>
  );
}

type GameProps = Attending & { game: TournamentGame };

function GameRow(props: GameProps) {
  const { view, you, game } = props;
  const { room, players, ending, survivor, table } = game;
  const [entering, setEntering] = useState(false);
  const names = { first: nameOf(view, players[0]), second: nameOf(view, players[1]) };
  const remarks = [
    (ending === "no_show" || ending === "unfinished") && t(`tournament-games-${ending}`),
    game.entered && room && t("tournament-games-entered"),
    game.by_lot && t("tournament-games-byLot", { name: nameOf(view, survivor) }),
  ].filter(Boolean);
  return (
    <li>
      {view.in_person && <b>{table && numeral(table)}</b>}
      {table && you.organiser ? <ResultButtons {...props} /> : <Pairing view={view} game={game} />}
      {room && (
        <div class="game-tools">
          <a class="text-link" href={addressOf(room, game)} {...leadsBack(room, view.tournament)}>
            {game.over ? t("replay-title") : t("visitor-watch")}
          </a>
          {referees(props) && (
            <IconButton icon="pencil" label={t("tournament-result-open", names)} onClick={() => setEntering(true)} />
          )}
        </div>
      )}
      {remarks.length > 0 && <small class="muted">{remarks.join(" · ")}</small>}
      {entering && (
        <Dialog title={t("tournament-result-open", names)} onClose={() => setEntering(false)}>
          <p>{game.over ? t("tournament-result-corrects") : t("tournament-result-ends")}</p>
          <div class="result-choice">
            <ResultButtons {...props} onEntered={() => setEntering(false)} />
          </div>
        </Dialog>
      )}
    </li>
  );
}

/** One tap enters a result, and another corrects it. */
function ResultButtons({ feed, view, game, onEntered }: GameProps & { onEntered?(): void }) {
  const { attempt, busy, problem } = useAttempt(explain);
  const choice = (winner: number | null) => {
    const name = winner === null ? "½" : nameOf(view, winner);
    return (
      <button
        type="button"
        class="button result-button"
        data-steady
        data-draw={winner === null}
        aria-label={winner === null ? t("tournament-result-draw") : t("tournament-result-wins", { name })}
        aria-pressed={winner === null ? game.ending === "drawn" : game.winner === winner}
        aria-disabled={busy}
        onClick={() => attempt(() => feed.order("result", { game: game.game, winner }).then(onEntered))}
      >
        <bdi>{name}</bdi>
      </button>
    );
  };
  return (
    <>
      {choice(game.players[0] ?? null)}
      {choice(null)}
      {choice(game.players[1] ?? null)}
      {problem && (
        <small class="problem" role="alert">
          {problem}
        </small>
      )}
    </>
  );
}
