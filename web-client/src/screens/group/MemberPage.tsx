import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAMES, gameOf } from "../../games";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { navigate } from "../../platform/router";
import { Chart } from "../../ui/Chart";
import { Problem } from "../../ui/Form";
import { IconButton, type IconName } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { useAttempt } from "../../ui/useAttempt";
import { useRefreshed } from "../../ui/useLoaded";
import type { GroupGame, GroupGames, HeadToHead, MemberHistory, MemberView, WinsAndLosses } from "../../wire";
import { BackLink } from "../organiser/links";
import { type Deed, ManageDialog } from "../organiser/ManageDialog";
import { brief } from "../room/table";
import { ChallengeDialog } from "./ChallengeDialog";
import type { Visit } from "./feed";
import { Results } from "./Games";
import { Face, RatingCell, ResultCells, ResultHeads, Section, useFew } from "./parts";
import { explain, nameOf } from "./text";

export function MemberPage({ member, ...visit }: Visit & { member: number }) {
  const { feed, view, you } = visit;
  const row = view.members.find((it) => it.member === member);
  const [open, setOpen] = useState<"challenge" | "manage" | null>(null);
  const close = () => setOpen(null);
  const isOther = you.member !== null && you.member !== member;
  return (
    <Page title={row?.name ?? view.title} class="group member">
      <BackLink path={`g/${feed.id}`} label={view.title} />
      <header class="group-head">
        {row && <Face {...row} />}
        <div>
          <h1 dir="auto">{row?.name ?? t("group-member-gone")}</h1>
          <p class="muted">
            {[row?.bot && t("table-bot"), row?.organiser && t("group-organiser"), row?.here && t("organiser-here")]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        {row && you.organiser && (
          <IconButton
            icon="pencil"
            label={t("organiser-manage", { name: row.name })}
            onClick={() => setOpen("manage")}
          />
        )}
        <Problem>{feed.trouble}</Problem>
      </header>
      {row && (
        <Career {...visit} row={row}>
          {isOther && (
            <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setOpen("challenge")}>
              {t("group-challenge-title", { name: brief(row.name) })}
            </button>
          )}
        </Career>
      )}
      {row && open === "challenge" && <ChallengeDialog {...visit} rival={row} onClose={close} />}
      {row && open === "manage" && you.organiser && <ManageMember {...visit} row={row} onClose={close} />}
    </Page>
  );
}

function ManageMember({ feed, you, row, onClose }: Visit & { row: MemberView; onClose(): void }) {
  const { member, organiser } = row;
  const isOther = member !== you.member;
  const order = (route: "appoint" | "dismiss" | "remove", icon: IconName): Deed => ({
    icon,
    action: t(`group-manage-${route}-action`),
    warning: {
      question: t(`group-manage-${route}-question`, { name: brief(row.name) }),
      consequence: t(`group-manage-${route}-consequence`),
    },
    async run() {
      await feed.order(route, { member });
      if (route === "remove") navigate(`g/${feed.id}`, true);
    },
  });
  const newCard = async () => navigate(`g/${feed.id}?cards&member=${member}`);
  return (
    <ManageDialog
      name={row.name}
      rename={(name) => feed.order("rename", { member, name })}
      deeds={[
        isOther && !organiser && { icon: "device", action: t("class-cards-new"), run: newCard },
        organiser ? isOther && you.founder && order("dismiss", "person") : order("appoint", "person"),
        isOther && (!organiser || you.founder) && order("remove", "leave"),
      ]}
      explain={explain}
      onClose={onClose}
    />
  );
}

function Career({ row, children, ...visit }: Visit & { row: MemberView; children: ComponentChildren }) {
  const played = GAMES.flatMap(({ id }) => (row[id] ? { game: id, standing: row[id] } : []));
  // All that is fetched here changes only when the member's results do.
  const version = JSON.stringify(played);
  const { value: history, failure } = useRefreshed(version, () =>
    visit.feed.get<MemberHistory>(`members/${row.member}`),
  );
  const [against, setAgainst] = useState<number | null>(null);
  const hasRatings = played.some(({ standing }) => standing.rating !== null);
  const series = GAMES.map(({ id, name }) => ({
    name: name(),
    points: (history?.ratings[id] ?? []).map(([at, value]) => ({ at, value })),
  }));

  return (
    <>
      <div class="group-column">
        {children}
        {played.length === 0 ? (
          <p class="muted">{t("group-member-noGames")}</p>
        ) : (
          <div class="card member-record">
            <table class="group-table" data-by="rating">
              <thead>
                <tr>
                  <th scope="col">
                    <span class="unseen">{t("organiser-game")}</span>
                  </th>
                  <ResultHeads />
                  {hasRatings && <th scope="col">{t("group-rating")}</th>}
                </tr>
              </thead>
              <tbody>
                {played.map(({ game, standing }) => (
                  <tr key={game}>
                    <th scope="row" class="group-table-name">
                      {gameOf({ game }).name()}
                    </th>
                    <ResultCells results={standing} />
                    {hasRatings && <RatingCell standing={standing} />}
                  </tr>
                ))}
              </tbody>
            </table>
            {series.some(({ points }) => points.length > 1) && (
              <Chart label={t("group-member-chart")} series={series} />
            )}
            {hasRatings && played.some(({ standing }) => standing.provisional) && (
              <p class="muted">{t("group-provisional")}</p>
            )}
          </div>
        )}
        <Problem>{failure && failureText(failure)}</Problem>
        <Opponents {...visit} scores={history?.against ?? []} chosen={against} onChoose={setAgainst} />
      </div>
      <div class="group-column">
        {played.length > 0 && <History key={`${version}${against}`} {...visit} member={row.member} against={against} />}
      </div>
    </>
  );
}

const total = ({ won, drawn, lost }: WinsAndLosses) => won + drawn + lost;

interface OpponentsProps extends Visit {
  scores: HeadToHead[];
  chosen: number | null;
  onChoose(member: number | null): void;
}

/** The score against each member, the reader's own first. Choosing one narrows the list of games. */
function Opponents({ view, you, scores, chosen, onChoose }: OpponentsProps) {
  const isYou = ({ member }: HeadToHead) => Number(member === you.member);
  const listed = scores.filter((it) => total(it) > 0 && view.members.some(({ member }) => member === it.member));
  const [rows, more] = useFew(
    listed.sort((a, b) => isYou(b) - isYou(a) || total(b) - total(a)),
    6,
  );
  const hasBoth = listed.some(({ game }) => game !== listed[0]?.game);
  if (rows.length === 0) return null;
  return (
    <Section title={t("group-member-against")}>
      <table class="group-table" data-by="won">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("organiser-name")}</span>
            </th>
            <ResultHeads />
          </tr>
        </thead>
        <tbody>
          {rows.map((score) => {
            const { member, game } = score;
            const name = nameOf(view, member);
            return (
              <tr key={`${member}/${game}`} aria-current={member === chosen}>
                <th scope="row" class="group-table-name">
                  <button
                    type="button"
                    aria-pressed={member === chosen}
                    onClick={() => onChoose(member === chosen ? null : member)}
                  >
                    <Face member={member} name={name} />
                    <bdi>{name}</bdi> {hasBoth && <small>{gameOf({ game }).name()}</small>}
                  </button>
                </th>
                <ResultCells results={score} />
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </Section>
  );
}

/** Every game of a member, a page at a time. */
function History({ member, against, ...visit }: Visit & { member: number; against: number | null }) {
  const [games, setGames] = useState<GroupGame[]>([]);
  const [next, setNext] = useState<number | null>();
  const { attempt, busy, problem } = useAttempt(explain);

  async function readOn() {
    const query = Object.entries({ member, against, before: next }).flatMap(([key, value]) =>
      value == null ? [] : `${key}=${value}`,
    );
    const page = await visit.feed.get<GroupGames>(`games?${query.join("&")}`);
    setGames([...games, ...page.games]);
    setNext(page.next);
  }
  useEffect(() => void attempt(readOn), []);

  const title =
    against === null
      ? t("group-member-games")
      : t("group-member-gamesWith", { name: brief(nameOf(visit.view, against)) });
  return (
    <Section title={title}>
      <Results {...visit} games={games} />
      <Problem>{problem}</Problem>
      {(problem || next != null) && (
        <button type="button" class="text-link group-more" aria-disabled={busy} onClick={() => attempt(readOn)}>
          {problem ? t("common-retry") : t("group-member-earlier")}
        </button>
      )}
    </Section>
  );
}
