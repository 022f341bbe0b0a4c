import "./projector.css";
import { numeral, t } from "../../i18n";
import { useTitle } from "../../platform/tab";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import type { TournamentView } from "../../wire";
import { Signpost } from "../organiser/links";
import { Bracket } from "./Bracket";
import { StartButton } from "./Desk";
import type { Attending } from "./feed";
import { byTable, Pairing, TablesHeading } from "./Games";
import { Podium } from "./Podium";
import { Progress } from "./Progress";
import { StatusMark } from "./Standings";
import { hasBegun, pointsText, titleOf } from "./text";
import { usePages, Wall } from "./Wall";

/** More rows could not be read from the back of a room, so they take turns. */
const MOST_ROWS = 14;
const MOST_TABLES = 16;
/** With up to so many rows, each has room for a name on two lines. */
const ROOMY_ROWS = 9;
/** A bracket is shown from its last sixteen. */
const BRACKET_ROUNDS = 4;

/** The whole tournament on one screen that nobody touches. */
export function Projector(attending: Attending) {
  const { feed, view, you } = attending;
  const { status, watch_code: code } = view;
  const rounds = view.rounds ?? 0;
  const from = Math.max(1, rounds - BRACKET_ROUNDS + 1, Math.min(view.round, rounds - 1));
  useTitle(titleOf(view));
  return (
    <main class="projector" data-status={status} tabIndex={-1}>
      <header>
        <a class="button quiet" href={`t/${feed.id}`} aria-label={t("ways-toTournament")}>
          <Icon name="back" />
        </a>
        <h1 dir="auto">{titleOf(view)}</h1>
        <Problem>{feed.trouble}</Problem>
        <Progress {...attending} />
      </header>
      <div class="projector-stage">
        {status === "open" && code && <Signpost path={`t/${feed.id}`} code={code} />}
        {status === "open" && view.in_group && <p class="projector-note">{t("tournament-join-inGroup")}</p>}
        {status === "playing" && (view.in_person ? <Tables view={view} /> : <Wall feed={feed} view={view} />)}
        {status === "over" && <Podium view={view} />}
        {you.organiser && <StartButton {...attending} />}
      </div>
      <div class="projector-side">
        {view.format === "knockout" && hasBegun(view) && view.round >= from ? (
          <Bracket view={view} from={from} to={Math.min(from + 1, rounds)} />
        ) : (
          <Roll view={view} />
        )}
        {status === "playing" && code && <Signpost path={`t/${feed.id}`} code={code} />}
      </div>
    </main>
  );
}

/** Who sits where, in a round that is played in person. */
function Tables({ view }: { view: TournamentView }) {
  const games = byTable(view.games.filter(({ round, over }) => !over || round === view.round));
  const { shown, size } = usePages(games, MOST_TABLES);
  return (
    <ul class="tables" style={{ "--rows": Math.max(size + 1, ROOMY_ROWS), "--lines": size < ROOMY_ROWS ? 2 : 1 }}>
      <TablesHeading view={view} />
      {shown.map((game) => (
        <li key={game.game}>
          <b>{game.table && numeral(game.table)}</b>
          <Pairing view={view} game={game} />
        </li>
      ))}
    </ul>
  );
}

/** The standings, or before the start the latest to join, so that each pupil sees their name arrive. */
function Roll({ view }: { view: TournamentView }) {
  const { players, status } = view;
  const started = hasBegun(view);
  const { shown } = usePages(started ? players : players.slice(-2 * MOST_ROWS), (started ? 1 : 2) * MOST_ROWS);
  return (
    <section class="roll" style={{ "--columns": Math.ceil(shown.length / MOST_ROWS) || 1, "--rows": MOST_ROWS }}>
      <h2>
        {started ? t("tournament-standings-title") : t("tournament-standings-players", { count: players.length })}
      </h2>
      <ol>
        {shown.map((row) => (
          <li key={row.player} data-status={status === "over" ? undefined : row.status}>
            {started && <span>{numeral(row.rank)}</span>}
            <bdi>{row.name}</bdi>
            {status !== "over" && <StatusMark status={row.status} />}
            {started && <b>{pointsText(row.points)}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}
