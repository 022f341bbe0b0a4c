import { t } from "../../i18n";
import type { TournamentView } from "../../wire";
import { clockFace, isSlow, useLeft } from "../room/time";
import type { Attending } from "./feed";
import { isAllAtOnce, nameOf } from "./text";

const MOST_NAMED = 4;

/** How far the tournament has come, and what happens next: a countdown, or whom it waits for. */
export function Progress({ feed, view }: Attending) {
  const left = useLeft(view.ends_in_ms ?? view.next_in_ms ?? 0, feed.heardAt);
  const timer = (label: string) => (
    <span>
      {label}{" "}
      <b role="timer" translate={false}>
        {clockFace(left)}
      </b>
    </span>
  );
  if (view.status !== "playing") return <p class="tournament-progress">{t(`tournament-progress-${view.status}`)}</p>;
  return (
    <p class="tournament-progress">
      {view.rounds !== null && view.round > 0 && !isAllAtOnce(view) && (
        <span>{t("tournament-progress-round", { round: view.round, rounds: view.rounds })}</span>
      )}
      {view.ends_in_ms !== null &&
        (left > 0 ? timer(t("tournament-progress-left")) : <span>{t("tournament-progress-lastGames")}</span>)}
      {view.in_play > 0 && <span>{t("tournament-progress-inPlay", { count: view.in_play })}</span>}
      {view.next_in_ms !== null && timer(t("tournament-progress-next"))}
      {view.storage_full && <span role="status">{t("causes-storageFull")}</span>}
      {view.finishing && <span>{t("tournament-progress-finishing")}</span>}
      <span>{awaitedText(view)}</span>
    </p>
  );
}

function awaitedText(view: TournamentView): string | null {
  const { awaited, waiting_for, waiting_for_count: count } = view;
  const named = waiting_for.slice(0, MOST_NAMED).map((player) => nameOf(view, player));
  const more = count > MOST_NAMED ? ` ${t("tournament-standings-more", { count: count - MOST_NAMED })}` : "";
  const names = named.join(", ") + more;
  if (awaited === "organiser") return view.finishing ? null : t("tournament-progress-byHand");
  if (awaited === "players")
    return count ? t("tournament-progress-paused", { names }) : t("tournament-progress-stalled");
  // A live game ends within minutes, and its players are named in the list of games.
  return awaited && isSlow(view) ? t("tournament-progress-waitingFor", { names }) : null;
}
