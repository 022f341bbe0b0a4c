import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { allLocalMatches } from "../../session/local/match";
import { askAsPlayer, hasKey } from "../../session/player/keys";
import { useLoaded } from "../../ui/useLoaded";
import type { Opponents, Places, Summary } from "../../wire";
import { Failed } from "../home/Failed";
import { ago, tournamentStanding, verdictOf } from "../home/standings";
import { gameName, rivalIn } from "../home/titles";

interface PagesProps<Page> {
  /** Ends in `?` or `&`. */
  path: string;
  offset?: number;
  items(page: Page): ComponentChildren;
}

/** The items of a list that the server gives a page at a time. */
function Pages<Page extends { next: number | null }>({ path, offset = 0, items }: PagesProps<Page>) {
  const [attempt, setAttempt] = useState(0);
  const [wantsMore, setWantsMore] = useState(false);
  const { value: page, failure } = useLoaded(attempt, () => askAsPlayer<Page>(`${path}offset=${offset}`));
  if (!page) {
    return (
      <li>{failure ? <Failed failure={failure} onRetry={() => setAttempt(attempt + 1)} /> : t("common-loading")}</li>
    );
  }
  return (
    <>
      {items(page)}
      {page.next !== null &&
        (wantsMore ? (
          <Pages path={path} offset={page.next} items={items} />
        ) : (
          <li>
            <button type="button" class="text-link" onClick={() => setWantsMore(true)}>
              {t("me-past-more")}
            </button>
          </li>
        ))}
    </>
  );
}

interface RivalProps {
  name: string;
  games: number;
  /** Absent where two played on one device, and for the bots that this device plays, whose score is on the progress page. */
  score?: { won: number; drawn: number; lost: number };
  /** The games, which are drawn only once they are asked for. */
  children: ComponentChildren;
}

function Rival({ name, games, score, children }: RivalProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b dir="auto">{name}</b>{" "}
          <span class="muted">{score ? t("me-past-score", score) : t("me-past-games", { games })}</span>
        </summary>
        {isOpen && <ul>{children}</ul>}
      </details>
    </li>
  );
}

function Game({ summary }: { summary: Summary }) {
  const standing = summary.status === "over" ? verdictOf(summary) : t("me-past-unfinished");
  return (
    <li>
      <a href={`r/${summary.room}`}>{[gameName(summary.game), standing].filter(Boolean).join(" · ")}</a>
      <small class="muted">{ago(summary.moved_at)}</small>
    </li>
  );
}

function serverRivals({ opponents }: Opponents) {
  const games = ({ places }: Places) =>
    places.map((it) => it.kind === "room" && <Game key={it.id} summary={it.summary} />);
  return opponents.map(({ kind, name, room, games: count, won, drawn, lost }) => (
    <Rival
      key={room}
      name={kind === "person" ? name || t("me-unnamed") : t(`me-past-${kind}`)}
      games={count}
      score={kind === "local" ? undefined : { won, drawn, lost }}
    >
      <Pages path={`games?against=${room}&`} items={games} />
    </Rival>
  ));
}

function localRivals(all: Summary[]) {
  return [...new Set(all.map(rivalIn))].map((name) => {
    const games = all.filter((summary) => rivalIn(summary) === name);
    return (
      <Rival key={name} name={name ?? ""} games={games.length}>
        {games.map((summary) => (
          <Game key={summary.room} summary={summary} />
        ))}
      </Rival>
    );
  });
}

function tournaments({ places }: Places) {
  return places.map(
    (place) =>
      place.kind === "tournament" && (
        <li key={place.id}>
          <a href={`t/${place.id}`} dir="auto">
            {place.title ?? gameName(place.game)}
          </a>
          <small class="muted">{tournamentStanding(place)}</small>
        </li>
      ),
  );
}

export function PastGames() {
  const { value: local = [] } = useLoaded(null, allLocalMatches);
  const empty = t("me-past-none");
  return (
    <>
      <section class="card" aria-labelledby="past">
        <h2 id="past">{t("myGames-past")}</h2>
        <ul data-empty={local.length === 0 ? empty : ""}>
          {hasKey.value && <Pages path="opponents?" items={serverRivals} />}
        </ul>
        {local.length > 0 && (
          <>
            <h3>{t("me-past-here")}</h3>
            <ul>{localRivals(local.map(({ summary }) => summary))}</ul>
          </>
        )}
      </section>
      <section class="card" aria-labelledby="me-tournaments">
        <h2 id="me-tournaments">{t("me-tournaments")}</h2>
        <ul data-empty={empty}>{hasKey.value && <Pages path="tournaments?" items={tournaments} />}</ul>
      </section>
    </>
  );
}
