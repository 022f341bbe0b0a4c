import "./pending.css";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { t } from "../../i18n";
import { api } from "../../net/api";
import { notifying } from "../../platform/notifications";
import { navigate } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { stored } from "../../platform/storage";
import { visible } from "../../platform/visibility";
import { canNotify, obstacle } from "../../session/notices";
import { classCard } from "../../session/player/keys";
import { isAwaited, markChallengesSeen, matchOf, seenMoments } from "../../session/player/places";
import { leadsBack } from "../../session/way-back";
import { Problem } from "../../ui/Form";
import { Icon, IconButton } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import type { ChallengeView, GameInPlay } from "../../wire";
import { NotifySwitch } from "../room/PushOffer";
import { brief } from "../room/table";
import type { Visit } from "./feed";
import { Face, useFew } from "./parts";
import { acknowledge, explain, nameOf, termsOf, UNANSWERED, unansweredText } from "./text";

/** After this long, a challenge that came to nothing is no longer news. */
const NEWS_MS = 86_400_000;

/** A member's challenges and games, with those that wait for them first. */
export function Pending(visit: Visit) {
  const { view, you } = visit;
  const toYou = you.challenges.filter(({ yours, to }) => !yours && to !== null);
  const open = you.challenges.filter(({ yours, to }) => !yours && to === null);
  const own = view.playing.filter(({ members }) => members.some((member) => member === you.member));
  // A refusal outlasts its row, which goes as soon as someone else takes the challenge.
  const answering = useAttempt(explain);
  const challenge = (it: ChallengeView) => <Challenge key={it.room} {...visit} challenge={it} answering={answering} />;
  const game = (it: GameInPlay) => <OwnGame key={it.room} {...visit} game={it} />;
  const pressing = [...toYou.map(challenge), ...own.filter(needsYou).map(game)];
  const [rows, more] = useFew(
    [
      ...pressing,
      ...open.map(challenge),
      ...own.filter((it) => !needsYou(it)).map(game),
      ...you.challenges.filter(({ yours }) => yours).map(challenge),
    ],
    2,
  );

  // A challenge counts as seen only while this list is in sight. Otherwise `Call` announces it.
  const [section, isInSight] = useInSight();
  useLayoutEffect(() => {
    if (!isInSight || !visible.value) return;
    if (toYou.some(({ room }) => !seenMoments.value[room])) sound("call");
    markChallengesSeen([...toYou, ...open]);
  }, [you.challenges, isInSight, visible.value]);

  const { unanswered } = you;
  const isNews =
    unanswered && Date.now() - unanswered.at < NEWS_MS && seenMoments.value[unanswered.room] !== UNANSWERED;
  return (
    <section
      ref={section}
      class="pending"
      aria-label={t("group-pending")}
      aria-live="polite"
      data-empty={rows.length === 0 && !isNews && !answering.problem}
    >
      {rows.length > 0 && <ul>{rows}</ul>}
      {more}
      {answering.problem && <Problem>{answering.problem}</Problem>}
      {isNews && (
        <p class="group-note">
          <span>
            {unansweredText(unanswered.declined, unanswered.to === null ? null : nameOf(view, unanswered.to))}
          </span>
          <IconButton icon="close" label={t("common-close")} onClick={() => acknowledge(unanswered.room)} />
        </p>
      )}
    </section>
  );
}

function useInSight(): [RefObject<HTMLElement | null>, boolean] {
  const element = useRef<HTMLElement>(null);
  const [isInSight, setInSight] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) setInSight(isIntersecting);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, isInSight];
}

function needsYou({ room }: GameInPlay): boolean {
  const match = matchOf(room);
  return match !== undefined && (isAwaited(match.summary) || match.state?.clock_waits === true);
}

interface RowProps extends Visit {
  /** The member whose emblem the row shows. Null for an open challenge. */
  member: number | null;
  isPressing: boolean;
  children: ComponentChildren;
}

function Row({ view, member, isPressing, children }: RowProps) {
  const row = view.members.find((it) => it.member === member);
  return (
    <li class="card" data-pressing={isPressing}>
      {row ? (
        <Face {...row} />
      ) : (
        <span class="emblem face bench-anyone">
          <Icon name="pair" />
        </span>
      )}
      {children}
    </li>
  );
}

function OwnGame({ game, ...visit }: Visit & { game: GameInPlay }) {
  const rival = game.members[game.members[0] === visit.you.member ? 1 : 0];
  const isYours = needsYou(game);
  const isUnstarted = matchOf(game.room)?.state?.clock_waits;
  return (
    <Row {...visit} member={rival} isPressing={isYours}>
      <a class="pending-text" href={`r/${game.room}`} data-steady>
        <bdi>{nameOf(visit.view, rival)}</bdi> <small>{gameOf(game).name()}</small>
      </a>
      <span class={isYours ? "pending-turn" : "muted"}>
        {isUnstarted ? t("group-toStart") : isYours ? t("group-yourMove") : t("group-theirMove")}
      </span>
    </Row>
  );
}

interface ChallengeProps extends Visit {
  challenge: ChallengeView;
  answering: ReturnType<typeof useAttempt>;
}

function Challenge({ challenge, answering: { attempt, busy }, ...visit }: ChallengeProps) {
  const { feed, view, you } = visit;
  const { room, from, to } = challenge;
  const isOwn = from === you.member;
  const other = isOwn ? to : from;
  const name = other === null ? "" : brief(nameOf(view, other));
  const decline = () => attempt(() => feed.order("decline", { room }));

  async function accept() {
    await api.join(room, feed.entry.token);
    navigate(`r/${room}`);
  }

  const kind = isOwn ? (to === null ? "ownOpen" : "own") : to === null ? "open" : "toYou";
  return (
    <Row {...visit} member={other} isPressing={kind === "toYou"}>
      <a class="pending-text" href={`r/${room}`} data-steady {...leadsBack(room, feed.id, "group")}>
        <bdi>{t(`group-challenges-${kind}`, { name })}</bdi> <small>{termsOf(challenge)}</small>
      </a>
      {isOwn ? (
        <button type="button" class="button quiet" data-steady aria-label={t("group-withdraw")} onClick={decline}>
          <Icon name="close" />
        </button>
      ) : (
        <div class="pending-answers">
          {to !== null && (
            <button type="button" class="button" data-steady aria-disabled={busy} onClick={decline}>
              {t("offers-decline")}
            </button>
          )}
          <button type="button" class="button primary" data-steady aria-disabled={busy} onClick={() => attempt(accept)}>
            {t("offers-accept")}
          </button>
        </div>
      )}
    </Row>
  );
}

const noticesDeclined = stored("group-notices-declined", false);

/** Offers notifications to a member, who may be challenged while away. A pupil with a card is not asked, as the tablet is often shared. */
export function NoticeOffer() {
  const [wasOn] = useState(notifying);
  if (wasOn || classCard.value || noticesDeclined.value || !(canNotify() || obstacle() === "homeScreen")) return null;
  return (
    <div class="group-note">
      <div>
        <NotifySwitch />
      </div>
      <IconButton icon="close" label={t("group-noticesNo")} onClick={() => noticesDeclined.set(true)} />
    </div>
  );
}
