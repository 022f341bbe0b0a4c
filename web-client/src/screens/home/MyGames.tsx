import "./my-games.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { other } from "../../games/board/seats";
import { t } from "../../i18n";
import { visible } from "../../platform/visibility";
import { isLocal } from "../../session/ids";
import { lineHealth } from "../../session/player/line";
import { notePlace, placeNotes, unreadBefore } from "../../session/player/notes";
import {
  type Challenge,
  callingChallenges,
  endedUnseen,
  type Group,
  groups,
  isAwaited,
  type KnownPlace,
  type Match,
  markAllSeen,
  markChallengesSeen,
  matches,
  momentOf,
  places,
} from "../../session/player/places";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Part } from "../../ui/lazy";
import { useMedia } from "../../ui/responsive";
import type { Summary } from "../../wire";
import { clockFace, useLeft } from "../room/time";
import { ago, tournamentStanding, verdictOf } from "./standings";
import { challengeTitle, titleOf } from "./titles";

/** The list has two columns. */
const WIDE = "(min-width: 36rem)";

/** A place that has a row. A group has a line of its own, which stays. */
type Listed = Exclude<KnownPlace, Group>;

function standingOf({ status, opponent, origin, awaits_you, offered, next_room }: Summary) {
  if (status === "waiting") return origin === "strangers" || origin === "group" ? "seeking" : "invited";
  if (offered && opponent === "friend" && !next_room) return offered;
  if (status === "over") return "finished";
  if (opponent === "local") return "shared";
  if (!awaits_you) return "theirTurn";
  return status === "round_over" ? "betweenRounds" : "yourTurn";
}

function hasUnread({ id, summary }: Match): boolean {
  const { muted, read } = placeNotes(id);
  // A rematch takes the chat along.
  return !muted && !summary.next_room && (summary.chat.some((seq) => seq > read) || unreadBefore(id) > 0);
}

const hasNews = (match: Match) => hasUnread(match) || endedUnseen(match);

/** The milliseconds that the player had left when the match was last heard of, if time is running against them. */
function timeLeft({ state, summary }: Match): number | undefined {
  if (!state || !summary.awaits_you) return undefined;
  return state.clock?.running === summary.you ? state.clock.ms[summary.you] : state.ready_in_ms;
}

function isOpen(place: Listed): boolean {
  if (place.kind !== "room") return place.status !== "over" && place.you.status !== "removed";
  return place.summary.status !== "over" || isAwaited(place.summary) || hasNews(place);
}

/** People who are waiting come first, by whose clock runs out soonest. Otherwise the latest leads. */
function order(place: Listed): [rank: number, time: number] {
  if (place.kind !== "room") return [1, 0];
  const { summary, heardAt } = place;
  const left = timeLeft(place);
  if (isAwaited(summary)) return left === undefined ? [0, -summary.moved_at] : [-1, heardAt + left];
  return [hasNews(place) ? 2 : summary.awaits_you ? 3 : 4, -summary.moved_at];
}

const isHidden = (place: Listed) => placeNotes(place.id).hidden === momentOf(place);

export default function MyGames() {
  const [expanded, setExpanded] = useState(false);
  // More would push the games' own cards off the screen.
  const shownAtFirst = useMedia(WIDE) ? 4 : 3;
  // A removed row keeps its place for this visit, so that nothing slides under a second tap.
  const [removed, setRemoved] = useState<string[]>([]);
  const listed = places.value
    .filter((place) => place.kind !== "group")
    .filter((place) => isOpen(place) && (!isHidden(place) || removed.includes(place.id)))
    .map((place) => ({ place, order: order(place) }))
    .sort((a, b) => a.order[0] - b.order[0] || a.order[1] - b.order[1])
    .map(({ place }) => place);
  const all = [
    ...callingChallenges.value.map((it) => <ChallengeRow key={it.room} challenge={it} />),
    ...listed.map((place) => <Row key={place.id} place={place} onHide={(hidden) => hide(place, hidden)} />),
  ];
  const hasPast = matches.value.some(({ summary }) => summary.status === "over");
  const health = lineHealth.value;

  useLayoutEffect(() => void (visible.value && markAllSeen()), [matches.value, visible.value]);
  useLayoutEffect(
    () => void (visible.value && markChallengesSeen(callingChallenges.value)),
    [callingChallenges.value, visible.value],
  );

  function hide(place: Listed, hidden: boolean) {
    setRemoved([...removed, place.id]);
    notePlace(place.id, "hidden", hidden ? momentOf(place) : "");
  }

  if (all.length === 0 && !hasPast && groups.value.length === 0) return null;
  return (
    <section class="my-games" aria-label={t("myGames-title")}>
      {groups.value.length > 0 && (
        <nav class="my-groups" aria-label={t("myGames-groups")}>
          {groups.value.map(({ id, title }) => (
            <a key={id} class="button" href={`g/${id}`} data-steady>
              <Icon name="pair" />
              <bdi>{title}</bdi>
              <Icon name="forward" />
            </a>
          ))}
        </nav>
      )}
      {all.length > 0 && <ul>{all.slice(0, expanded ? undefined : shownAtFirst)}</ul>}
      {health !== "up" && health !== "opening" && listed.some(({ id }) => !isLocal(id)) && (
        <Problem>{t("myGames-stale")}</Problem>
      )}
      <div class="my-games-links">
        {all.length > shownAtFirst && (
          <button type="button" class="text-link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
            {expanded ? t("myGames-fewer") : t("myGames-all", { count: all.length })}
          </button>
        )}
        {hasPast && (
          <a class="text-link" href="me?past">
            {t("myGames-past")}
          </a>
        )}
      </div>
    </section>
  );
}

function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const { room, group, to } = challenge;
  return (
    <li class="card">
      <div class="row">
        <Contents
          picture={<Icon name="pair" />}
          href={`r/${room}`}
          title={challengeTitle(challenge)}
          facts={<bdi>{group.title}</bdi>}
        >
          <span class="my-turn">{to === null ? t("call-openChallenge") : t("call-challenge")}</span>
        </Contents>
      </div>
    </li>
  );
}

function Row({ place, onHide }: { place: Listed; onHide(hidden: boolean): void }) {
  const item = useRef<HTMLLIElement>(null);
  const note = useId();
  const pressed = useRef(false);
  const hidden = isHidden(place);
  useLayoutEffect(() => {
    if (pressed.current) item.current?.querySelector<HTMLElement>(hidden ? ".row-removed button" : "a")?.focus();
    pressed.current = false;
  }, [hidden]);

  function hide(wanted: boolean) {
    pressed.current = true;
    onHide(wanted);
  }

  const title = place.kind === "room" ? titleOf(place) : (place.title ?? gameOf(place).name());
  const comesBack = place.kind === "room" && place.summary.opponent === "friend" && place.summary.status !== "over";
  return (
    <li ref={item} class="card">
      <div class="row" data-listed={!hidden}>
        {place.kind === "room" ? (
          <MatchRow match={place} title={title} />
        ) : (
          <Contents picture={<Icon name="cup" />} href={`t/${place.id}`} title={title}>
            {tournamentStanding(place)}
          </Contents>
        )}
        <button
          type="button"
          class="button quiet"
          aria-label={t("myGames-remove", { game: title })}
          data-steady
          onClick={() => hide(true)}
        >
          <Icon name="close" />
        </button>
      </div>
      {hidden && (
        <p class="row-removed">
          <button
            type="button"
            class="button"
            aria-describedby={note}
            data-steady
            data-refuge
            onClick={() => hide(false)}
          >
            {t("myGames-undo")}
          </button>
          <span id={note} class="muted">
            {comesBack ? t("myGames-hidden") : t("myGames-removed")}
            <span class="unseen">: {title}</span>
          </span>
        </p>
      )}
    </li>
  );
}

interface ContentsProps {
  picture: ComponentChildren;
  href: string;
  title: string;
  /** How it stands. */
  children: ComponentChildren;
  facts?: ComponentChildren;
}

function Contents({ picture, href, title, children, facts }: ContentsProps) {
  return (
    <>
      <span class="row-picture">{picture}</span>
      <div>
        <a class="row-link" href={href} data-steady>
          <strong>{title}</strong> <span class="muted">{children}</span>
        </a>
        {facts && <p class="row-facts muted">{facts}</p>}
      </div>
    </>
  );
}

function MatchRow({ match, title }: { match: Match; title: string }) {
  const { id, summary, state, heardAt } = match;
  const { status, round, rounds, score, opponent, you } = summary;
  const game = gameOf(summary);
  const standing = standingOf(summary);
  const isYours = isAwaited(summary) || standing === "yourTurn" || standing === "betweenRounds";
  const ms = timeLeft(match);
  // A clock on this device stands still while its match is not on the screen.
  const seconds = useLeft(ms ?? 0, isLocal(id) ? null : heardAt);
  const near = opponent === "local" ? 0 : you;
  const board = state && { view: state.view, you: opponent === "local" ? null : you };
  const facts = (
    <>
      {rounds > 1 && status !== "waiting" && (
        <span>
          {t("table-round", { round, rounds })} <span class="unseen">{t("table-score")} </span>
          <b>{t("myGames-score", { near: score[near], far: score[other(near)] })}</b>
        </span>
      )}
      <time dateTime={new Date(summary.moved_at).toISOString()}>{ago(summary.moved_at)}</time>
      {isLocal(id) && standing !== "shared" && <span>{t("myGames-standings-shared")}</span>}
      {hasUnread(match) && (
        <span class="row-unread">
          <Icon name="chat" />
          {t("myGames-unread")}
        </span>
      )}
    </>
  );
  const picture = board ? <Part load={game.miniature} props={board} /> : <img src={game.picture} alt="" />;
  return (
    <Contents picture={picture} href={`r/${id}`} title={title} facts={facts}>
      <span class={isYours ? "my-turn" : undefined}>{t(`myGames-standings-${standing}`)}</span>{" "}
      <span class="row-progress">
        {status === "over" ? verdictOf(summary) : ms !== undefined && t("myGames-left", { time: clockFace(seconds) })}
      </span>
    </Contents>
  );
}
