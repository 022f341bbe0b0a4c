import "./call.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { route } from "../platform/router";
import { sound } from "../platform/sounds";
import { callBack } from "../platform/tab";
import { openRoom, rematchInSight } from "../session/player/line";
import {
  CHALLENGED,
  type Challenge,
  callingChallenges,
  isAwaited,
  isUrgent,
  type Match,
  markSeen,
  matches,
  momentOf,
  seenMoments,
} from "../session/player/places";
import { IconButton } from "../ui/Icon";
import { useLasting } from "../ui/useLasting";
import type { Id } from "../wire";
import { challengeTitle, titleOf } from "./home/titles";

/** By then the match's own socket, in this tab or another, has brought the same news if it is in sight. */
const SETTLE_MS = 700;
/** A match that is being played on another device must not ring here at every move. */
const QUIET_MS = 300_000;
const rungAt = new Map<string, number>();

type Reason = "tournament" | "rematch" | "rematchOn" | "accepted" | "challenge" | "openChallenge" | "offer" | "turn";

interface Summons {
  room: Id;
  /** Once this is seen, the call is over. */
  moment: string;
  reason: Reason;
  title: string;
  /** It is shown on the home page too, whose list has it already. */
  isUrgent: boolean;
}

function reasonFor({ id, summary, state }: Match): Reason | null {
  const { origin, status, offered, opponent } = summary;
  const seen = seenMoments.value[id];
  const isOn = status === "playing" && opponent === "friend";
  if (isOn && !seen && origin === "tournament") return "tournament";
  if (isOn && !seen && origin === "rematch") return "rematchOn";
  if (isOn && origin === "group" && (!seen || seen.startsWith("waiting"))) {
    if (state?.tally) return "rematchOn";
    if (summary.you === 0) return "accepted";
  }
  if (!isAwaited(summary)) return null;
  return offered === "rematch" ? "rematch" : offered === "draw" || offered === "takeback" ? "offer" : "turn";
}

function matchCall(match: Match): Summons[] {
  const reason = match.id !== rematchInSight.value && reasonFor(match);
  if (!reason) return [];
  return [{ room: match.id, moment: momentOf(match), reason, title: titleOf(match), isUrgent: isUrgent(match) }];
}

function challengeCall(challenge: Challenge): Summons {
  const reason = challenge.to === null ? "openChallenge" : "challenge";
  return { room: challenge.room, moment: CHALLENGED, reason, title: challengeTitle(challenge), isUrgent: false };
}

/** On any page, tells the player of a game that has come to need them, and leads there. */
export default function Call() {
  const calls = [...callingChallenges.value.map(challengeCall), ...matches.value.flatMap(matchCall)].filter(
    ({ room, moment }) => room !== openRoom.value && seenMoments.value[room] !== moment,
  );
  const first = calls.find(({ isUrgent }) => isUrgent) ?? calls[0];
  const call = useLasting(first !== undefined, SETTLE_MS) ? first : undefined;
  const text = call && t(`call-${call.reason}`);

  useEffect(() => {
    if (!call || !text || Date.now() - (rungAt.get(call.room) ?? 0) < QUIET_MS) return;
    rungAt.set(call.room, Date.now());
    sound("call");
    callBack(text);
  }, [call?.room, text]);

  // The home page has them in its list, and a projector is read by a whole class.
  const { segments, query } = route.value;
  const isShown = call && !query.has("projector") && (segments.length > 0 || call.isUrgent);
  return (
    <div aria-live="polite">
      {isShown && (
        <aside class="call" aria-label={t("call-title")}>
          <a href={`r/${call.room}`} data-steady>
            <b>{text}</b> <bdi>{call.title}</bdi>
          </a>
          <IconButton icon="close" label={t("call-later")} onClick={() => markSeen([[call.room, call.moment]])} />
        </aside>
      )}
    </div>
  );
}
