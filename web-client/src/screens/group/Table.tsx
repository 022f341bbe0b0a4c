import "./table.css";
import { useState } from "preact/hooks";
import { GAMES, gameOf } from "../../games";
import { numeral, t } from "../../i18n";
import { Refused } from "../../net/api";
import { saveFile } from "../../platform/files";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import type { GameId } from "../../wire";
import { GameChoice } from "../organiser/forms";
import type { Visit } from "./feed";
import { Face, RatingCell, ResultCells, ResultHeads, Section, useFew } from "./parts";
import { PERIODS, type Period, standings } from "./standings";
import { explain, usualGame } from "./text";

const MOST_SHOWN = 10;

/** Every member, with their results once there are any. Each name leads to the member's page. */
export function Table({ feed, view, you }: Visit) {
  const played = GAMES.filter(({ id }) => view.members.some((row) => row[id])).map(({ id }) => id);
  const [chosen, choose] = useState<GameId>();
  const [period, setPeriod] = useState<Period>("all");
  // The table must not switch games under the reader when a round of the other game ends.
  const [usual] = useState(view.recent[0]?.game);
  const game = chosen ?? usual ?? played[0] ?? usualGame(view).id;
  const hasResults = played.length > 0;
  const hasRatings = view.members.some((row) => row[game]?.rating != null);
  const byRating = hasRatings && period === "all" && !view.hide_ratings;
  const all = standings(view.members, game, period, byRating);
  const [lines, more] = useFew(all, MOST_SHOWN, ({ row }) => row.member === you.member);

  const periods = (
    <select
      class="group-period"
      aria-label={t("group-period")}
      value={period}
      onChange={(event) => setPeriod(event.currentTarget.value as Period)}
    >
      {PERIODS.map((value) => (
        <option key={value} value={value}>
          {t(`group-periods-${value}`)}
        </option>
      ))}
    </select>
  );
  return (
    <Section title={hasResults ? t("group-table") : t("group-members")} beside={hasResults && periods}>
      {played.length > 1 && <GameChoice game={game} onChange={choose} />}
      <table class="group-table" data-by={byRating ? "rating" : "won"}>
        <thead class={hasResults ? undefined : "unseen"}>
          <tr>
            {hasResults && (
              <th scope="col">
                <span class="unseen">{t("organiser-rank")}</span>
              </th>
            )}
            <th scope="col" class="group-table-name">
              {played.length === 1 ? gameOf({ game }).name() : <span class="unseen">{t("organiser-name")}</span>}
            </th>
            {hasResults && <ResultHeads />}
            {hasRatings && <th scope="col">{t("group-rating")}</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ row, results, rank }) => (
            <tr key={row.member} aria-current={row.member === you.member}>
              {hasResults && <td data-column="rank">{rank && numeral(rank)}</td>}
              <th scope="row" class="group-table-name">
                <a href={`g/${feed.id}?member=${row.member}`}>
                  <Face {...row} />
                  <bdi>{row.name}</bdi>
                  {row.bot && <span class="unseen">, {t("table-bot")}</span>}
                  {row.here && <span class="unseen">, {t("organiser-here")}</span>}
                </a>
              </th>
              {hasResults && <ResultCells results={results} />}
              {hasRatings && <RatingCell standing={row[game]} />}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      {!hasResults && <p class="muted">{t("group-noResults")}</p>}
      {hasRatings && lines.some(({ row }) => row[game]?.provisional) && <p class="muted">{t("group-provisional")}</p>}
      {hasRatings && view.hide_ratings && <p class="muted">{t("group-ratingsHidden")}</p>}
      {hasResults && <TableFiles feed={feed} />}
    </Section>
  );
}

/** These are buttons, since a link can't send a token. */
function TableFiles({ feed }: Pick<Visit, "feed">) {
  const { attempt, busy, problem } = useAttempt(explain);

  async function download(type: string) {
    const headers = { Authorization: `Bearer ${feed.entry.token}` };
    const response = await fetch(`api/groups/${feed.id}/table.${type}`, { headers });
    if (!response.ok) throw new Refused(await response.json());
    saveFile(await response.blob(), `chautari-table.${type}`);
  }

  return (
    <div class="table-files">
      {(["xlsx", "csv"] as const).map((type) => (
        <button
          key={type}
          type="button"
          class="text-link group-more"
          aria-disabled={busy}
          onClick={() => attempt(() => download(type))}
        >
          <Icon name="download" />
          {t(`class-table-${type}`)}
        </button>
      ))}
      {problem && <Problem>{problem}</Problem>}
    </div>
  );
}
