import "./group.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { route } from "../../platform/router";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { Icon, IconButton } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { LazyScreen, Missing, Waiting } from "../../ui/placeholders";
import { useLiveFeed } from "../organiser/feed";
import { Signpost } from "../organiser/links";
import { AssignButton, Assignments } from "./Assignments";
import { Bench } from "./Bench";
import { GroupFeed, type Visit } from "./feed";
import { InPlay, Recent } from "./Games";
import { JoinGroup, Outside } from "./Join";
import { MemberPage } from "./MemberPage";
import { NoticeOffer, Pending } from "./Pending";
import { Settings } from "./Settings";
import { Table } from "./Table";
import { CurrentTournaments, PastTournaments, StartTournament } from "./Tournaments";

const cardsPage = () => import("./CardsPage");

/** Beside a longer title, Invite shows only its icon. */
const SHORT_TITLE = 18;

function countIn(query: URLSearchParams, key: string): number | null {
  const digits = query.get(key)?.match(/^\d{1,6}/);
  return digits ? Number(digits[0]) : null;
}

export default function GroupScreen({ id }: { id: string }) {
  const feed = useLiveFeed(id, (entry) => new GroupFeed(id, entry));
  const member = countIn(route.value.query, "member");
  const isAtCards = route.value.query.has("cards");

  if (feed.health.value === "gone") return <Missing title={t("group-missing-title")} text={t("group-missing-text")} />;
  const [view, you, outline] = [feed.view.value, feed.you.value, feed.outline.value];
  if (outline) return <Outside feed={feed} outline={outline} />;
  if (!view || !you) return <Waiting trouble={feed.trouble} />;
  const visit = { feed, view, you };
  if (isAtCards && you.organiser) return <LazyScreen screen={cardsPage} props={{ ...visit, member }} />;
  return member === null ? <Overview {...visit} /> : <MemberPage key={member} {...visit} member={member} />;
}

function Overview(visit: Visit) {
  const { feed, view, you } = visit;
  const [open, setOpen] = useState<"invite" | "settings" | null>(null);
  const close = () => setOpen(null);
  const isAlone = view.members.every(({ member }) => member === you.member);
  // Whoever opened an empty group keeps its code on the screen while the others join.
  const [wasAlone] = useState(isAlone);
  const signpost = view.code && <Signpost path={`g/${feed.id}`} code={view.code} />;
  const isGathering = isAlone || (wasAlone && view.recent.length + view.playing.length === 0);
  const teaches = you.organiser && view.class;
  const here = view.members.filter((row) => row.here && row.member !== you.member).length;

  return (
    <Page title={view.title} class="group">
      <header class="group-head">
        <div>
          <h1 dir="auto">{view.title}</h1>
          <p class="muted">
            {t("group-size", { count: view.size })}
            {here > 0 && ` · ${t("group-othersHere", { count: here })}`}
          </p>
        </div>
        {signpost && !isGathering && (
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen("invite")}>
            <Icon name="link" />
            <span class={view.title.length > SHORT_TITLE ? "unseen" : undefined}>{t("group-invite")}</span>
          </button>
        )}
        <IconButton icon="menu" label={t("group-settings-title")} onClick={() => setOpen("settings")} />
        <Problem>{feed.trouble}</Problem>
      </header>
      <div class="group-column">
        <Pending {...visit} />
        {teaches && isAlone && (
          <a class="button primary" href={`g/${feed.id}?cards`}>
            <Icon name="person" />
            {t("class-cards-title")}
          </a>
        )}
        {teaches && !isAlone && (
          <div class="button-row">
            <StartTournament {...visit} look="button" />
            <AssignButton {...visit} />
          </div>
        )}
        <CurrentTournaments {...visit} />
        <Assignments {...visit} />
        {!isAlone && you.member !== null && <Bench {...visit} />}
        {isGathering && (
          <div class="stack">
            <p>{signpost ? t("group-gather") : t("group-closed")}</p>
            {signpost}
          </div>
        )}
        {you.member === null && (
          <details class="join-too">
            <summary>{t("group-join-too")}</summary>
            <JoinGroup feed={feed} />
          </details>
        )}
        <InPlay {...visit} />
        {!isAlone && you.member !== null && <NoticeOffer />}
      </div>
      <div class="group-column">
        {(!isAlone || (view.size > 0 && view.recent.length > 0)) && <Table {...visit} />}
        <Recent {...visit} />
        <PastTournaments {...visit} />
        {!isAlone && !teaches && <StartTournament {...visit} look="text-link group-more" />}
      </div>
      {open === "invite" && signpost && (
        <Dialog title={t("group-invite")} onClose={close}>
          {signpost}
        </Dialog>
      )}
      {open === "settings" && <Settings {...visit} onClose={close} />}
    </Page>
  );
}
