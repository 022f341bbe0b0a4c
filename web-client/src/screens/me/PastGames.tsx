import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { t } from "../../i18n";
import { allLocalMatches } from "../../session/local/match";
import { askAsPlayer, hasKey } from "../../session/player/keys";
import { useLoaded } from "../../ui/useLoaded";
import type { Opponents, Places, Summary } from "../../wire";
import { Failed } from "../home/Failed";
import { ago, tournamentStanding, verdictOf } from "../home/standings";
import { rivalIn } from "../home/titles";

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

interface FolderProps {
  name: string;
  /** The score against them, or how many games there are. */
  note?: string;
  /** The list inside, which is drawn only once it is asked for. */
  children: ComponentChildren;
}

function Folder({ name, note, children }: FolderProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b dir="auto">{name}</b> <span class="muted">{note}</span>
        </summary>
        {isOpen && <ul data-empty={t("me-past-none")}>{children}</ul>}
      </details>
    </li>
  );
}

function Game({ summary }: { summary: Summary }) {
  const standing = summary.status === "over" ? verdictOf(summary) : t("me-past-unfinished");
  return (
    <li>
      <a href={`r/${summary.room}`}>{[gameOf(summary).name(), standing].filter(Boolean).join(" · ")}</a>
      <small class="muted">{ago(summary.moved_at)}</small>
    </li>
  );
}

function serverRivals({ opponents }: Opponents) {
  const games = ({ places }: Places) =>
    places.map((it) => it.kind === "room" && <Game key={it.id} summary={it.summary} />);
  return opponents.map(({ kind, name, room, games: count, won, drawn, lost }) => (
    <Folder
      key={room}
      name={kind === "person" ? name || t("me-unnamed") : t(`me-past-${kind}`)}
      note={kind === "local" ? t("me-past-games", { games: count }) : t("me-past-score", { won, drawn, lost })}
    >
      <Pages path={`games?against=${room}&`} items={games} />
    </Folder>
  ));
}

function localRivals(all: Summary[]) {
  return [...new Set(all.map(rivalIn))].map((name) => {
    const games = all.filter((summary) => rivalIn(summary) === name);
    return (
      <Folder key={name} name={name ?? ""} note={t("me-past-games", { games: games.length })}>
        {games.map((summary) => (
          <Game key={summary.room} summary={summary} />
        ))}
      </Folder>
    );
  });
}

function tournaments({ places }: Places) {
  return places.map(
    (place) =>
      place.kind === "tournament" && (
        <li key={place.id}>
          <a href={`t/${place.id}`} dir="auto">
            {place.title ?? gameOf(place).name()}
          </a>
          <small class="muted">{tournamentStanding(place)}</small>
        </li>
      ),
  );
}

export function PastGames() {
  const { value: local = [] } = useLoaded(null, allLocalMatches);
  if (!hasKey.value && local.length === 0) return null;
  return (
    <section class="card" aria-labelledby="past">
      <h2 id="past">{t("myGames-past")}</h2>
      {hasKey.value && (
        <ul>
          <Pages path="opponents?" items={serverRivals} />
          <Folder name={t("me-tournaments")}>
            <Pages path="tournaments?" items={tournaments} />
          </Folder>
        </ul>
      )}
      {local.length > 0 && (
        <>
          <h3>{t("me-past-here")}</h3>
          <ul>{localRivals(local.map(({ summary }) => summary))}</ul>
        </>
      )}
    </section>
  );
}
