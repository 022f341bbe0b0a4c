import "./events.css";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { t } from "../../i18n";
import { request } from "../../net/api";
import { navigate } from "../../platform/router";
import { matchOf, places } from "../../session/player/places";
import { dateText } from "../../ui/dates";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import type { GroupTournament, GroupTournaments } from "../../wire";
import { isSlow } from "../room/time";
import { useEscortTo } from "../tournament/Escort";
import type { Visit } from "./feed";
import { Section } from "./parts";
import { explain, nameOf, usualGame } from "./text";

function titleOf({ title, game }: GroupTournament): string {
  return title ?? t("organiser-untitled", { game: gameOf({ game }).name() });
}

/** The tournaments that are not over. */
export function CurrentTournaments(visit: Visit) {
  const current = visit.view.tournaments.filter(({ status }) => status !== "over");
  if (current.length === 0) return null;
  return (
    <ul class="events" aria-label={t("class-tournaments-title")}>
      {current.map((it) => (
        <Current key={it.tournament} {...visit} listed={it} />
      ))}
    </ul>
  );
}

function Current({ feed, you, listed }: Visit & { listed: GroupTournament }) {
  const { tournament: id, status, joinable } = listed;
  const { attempt, busy, problem } = useAttempt(explain);
  const place = places.value.find((it) => it.id === id);
  const entrant = place?.kind === "tournament" ? place.you : null;
  const own = entrant?.status ?? null;
  const isIn = own !== null && own !== "left" && own !== "removed";
  const mayJoin = joinable && !isIn && you.member !== null;
  // A member whom the organiser has entered may never have opened the tournament's page.
  const game = entrant?.room && matchOf(entrant.room)?.state;
  useEscortTo(game && !isSlow(game) ? game.room : null);

  async function join() {
    await request(`tournaments/${id}/join`, { token: feed.entry.token });
    navigate(`t/${id}`);
  }

  return (
    <li class="card">
      <Icon name="cup" />
      <a href={`t/${id}`} data-steady>
        <bdi>{titleOf(listed)}</bdi>{" "}
        <small>
          {status === "open" ? t("class-tournaments-open") : t("class-tournaments-playing")}
          {isIn && ` · ${t("class-tournaments-in")}`}
        </small>
      </a>
      {mayJoin ? (
        <button type="button" class="button primary" data-steady aria-disabled={busy} onClick={() => attempt(join)}>
          {t("visitor-join")}
        </button>
      ) : (
        <Icon name="forward" />
      )}
      {problem && <Problem>{problem}</Problem>}
    </li>
  );
}

export function StartTournament({ feed, view, look }: Visit & { look: string }) {
  return (
    <a class={look} href={`t?group=${feed.id}&game=${usualGame(view).path}`}>
      <Icon name="cup" />
      {t("class-tournaments-start")}
    </a>
  );
}

/** Who has won. The view has only the latest few, and the rest are fetched on request. */
export function PastTournaments({ feed, view }: Visit) {
  const [all, setAll] = useState<GroupTournament[]>([]);
  const { attempt, problem } = useAttempt(explain);
  const latest = view.tournaments.filter(({ status }) => status === "over");
  const earlier = all.filter(
    ({ tournament, status }) => status === "over" && !view.tournaments.some((it) => it.tournament === tournament),
  );
  const past = [...latest, ...earlier];
  const showAll = async () => setAll((await feed.get<GroupTournaments>("tournaments")).tournaments);
  if (past.length === 0) return null;
  return (
    <Section title={t("class-tournaments-winners")}>
      <ul class="group-games">
        {past.map((it) => (
          <li key={it.tournament}>
            <a href={`t/${it.tournament}`}>
              <span>
                <bdi>
                  {it.winners.map((member) => nameOf(view, member)).join(", ") || t("class-tournaments-nobody")}
                </bdi>{" "}
                <small>
                  <bdi>{titleOf(it)}</bdi> · {dateText(it.at)}
                </small>
              </span>
              <b>
                <Icon name="forward" />
              </b>
            </a>
          </li>
        ))}
      </ul>
      {view.past_tournaments > past.length && (
        <button type="button" class="text-link group-more" onClick={() => attempt(showAll)}>
          {t("group-all", { count: view.past_tournaments })}
        </button>
      )}
      {problem && <Problem>{problem}</Problem>}
    </Section>
  );
}
