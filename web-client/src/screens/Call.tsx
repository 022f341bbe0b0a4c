import "./call.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { route } from "../platform/router";
import { sound } from "../platform/sounds";
import { callBack } from "../platform/tab";
import { rematchInSight } from "../session/player/attend";
import { openRoom } from "../session/player/line";
import { isAwaited, isUrgent, type Match, markSeen, matches, momentOf, seenMoments } from "../session/player/places";
import { IconButton } from "../ui/Icon";
import { useLasting } from "../ui/useLasting";
import { titleOf } from "./home/titles";

/** By then the match's own socket, in this tab or another, has brought the same news if it is in sight. */
const SETTLE_MS = 700;
/** A match that is being played on another device must not ring here at every move. */
const QUIET_MS = 300_000;
const rungAt = new Map<string, number>();

function reasonFor({ id, summary }: Match): "tournament" | "rematch" | "rematchOn" | "offer" | "turn" | null {
  const { origin, status, offered, opponent } = summary;
  const isNew = !(id in seenMoments.value) && status === "playing" && opponent === "friend";
  if (isNew && origin === "tournament") return "tournament";
  if (isNew && origin === "rematch") return "rematchOn";
  if (!isAwaited(summary)) return null;
  return offered === "rematch" ? "rematch" : offered === "draw" || offered === "takeback" ? "offer" : "turn";
}

/** On any page, tells the player of a game that has come to need them, and leads there. */
export default function Call() {
  const calls = matches.value.flatMap((match) => {
    const isInSight = match.id === openRoom.value || match.id === rematchInSight.value;
    const reason = !isInSight && seenMoments.value[match.id] !== momentOf(match) && reasonFor(match);
    return reason ? { match, reason } : [];
  });
  const first = calls.find(({ match }) => isUrgent(match)) ?? calls[0];
  const call = useLasting(first !== undefined, SETTLE_MS) ? first : undefined;
  const text = call && t(`call-${call.reason}`);

  useEffect(() => {
    if (!call || !text || Date.now() - (rungAt.get(call.match.id) ?? 0) < QUIET_MS) return;
    rungAt.set(call.match.id, Date.now());
    sound("call");
    callBack(text);
  }, [call?.match.id, text]);

  // The home page has them in its list, and a projector is read by a whole class.
  const { segments, query } = route.value;
  const isShown = call && !query.has("projector") && (segments.length > 0 || isUrgent(call.match));
  return (
    <div aria-live="polite">
      {isShown && (
        <aside class="call" aria-label={t("call-title")}>
          <a href={`r/${call.match.id}`} data-steady>
            <b>{text}</b> <bdi>{titleOf(call.match)}</bdi>
          </a>
          <IconButton
            icon="close"
            label={t("call-later")}
            onClick={() => markSeen([[call.match.id, momentOf(call.match)]])}
          />
        </aside>
      )}
    </div>
  );
}
