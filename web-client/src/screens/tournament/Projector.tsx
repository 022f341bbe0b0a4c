import "./projector.css";
import { numeral, t } from "../../i18n";
import { useTitle } from "../../platform/tab";
import { Icon } from "../../ui/Icon";
import type { TournamentView } from "../../wire";
import { StartButton } from "./Desk";
import type { Attending } from "./feed";
import { Podium } from "./Podium";
import { Progress } from "./Progress";
import { Signpost } from "./Signpost";
import { StatusMark } from "./Standings";
import { pointsText, titleOf, troubleIn } from "./text";
import { Wall } from "./Wall";

const MOST_LISTED = 60;
const MOST_IN_A_COLUMN = 30;

/** The whole tournament on one screen that nobody touches. */
export function Projector(attending: Attending) {
  const { feed, view, you } = attending;
  const { status, code } = view;
  useTitle(titleOf(view));
  return (
    <main class="projector" data-status={status} tabIndex={-1}>
      <header>
        <a class="button quiet" href={`t/${feed.id}`} aria-label={t("ways-toTournament")}>
          <Icon name="back" />
        </a>
        <h1 dir="auto">{titleOf(view)}</h1>
        <p class="problem" role="alert">
          {troubleIn(feed)}
        </p>
        <Progress {...attending} />
        {status === "playing" && code && (
          <p class="projector-code">
            {t("ways-inviteCode")} <b translate={false}>{code}</b>
          </p>
        )}
      </header>
      <div class="projector-stage">
        {status === "open" && code && <Signpost view={view} code={code} />}
        {status === "open" && you.organiser && <StartButton {...attending} />}
        {status === "playing" && <Wall feed={feed} view={view} />}
        {status === "over" && <Podium view={view} />}
      </div>
      <Roll view={view} />
    </main>
  );
}

/** Before the start it keeps the newest in sight, so that each sees their name arrive. */
function Roll({ view: { players, round, status } }: { view: TournamentView }) {
  const started = round > 0;
  const listed = started ? players.slice(0, MOST_LISTED) : players.slice(-MOST_LISTED);
  const columns = Math.ceil(listed.length / MOST_IN_A_COLUMN) || 1;
  return (
    <section class="roll" style={{ "--columns": columns, "--rows": Math.max(14, Math.ceil(listed.length / columns)) }}>
      <h2>
        {started ? t("tournament-standings-title") : t("tournament-standings-players", { count: players.length })}{" "}
        {started && players.length > listed.length && (
          <small>{t("tournament-standings-more", { count: players.length - listed.length })}</small>
        )}
      </h2>
      <ol>
        {listed.map((row) => (
          <li key={row.player} data-status={status === "over" ? undefined : row.status}>
            {started && <span>{numeral(row.rank)}</span>}
            <bdi>{row.name}</bdi>
            {status !== "over" && row.status !== "playing" && <StatusMark status={row.status} />}
            {started && <b>{pointsText(row.points)}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}
