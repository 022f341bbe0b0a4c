import { t } from "../../i18n";
import { clockFace, useLeft } from "../room/time";
import type { Attending } from "./feed";

/** How far the tournament has come, and the time left of whatever is running. */
export function Progress({ feed, view }: Attending) {
  const ms = view.ends_in_ms ?? view.next_in_ms;
  const left = useLeft(ms ?? 0, feed.heardAt);
  const inPlay = view.in_play;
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
      {view.rounds !== null && (
        <span>{t("tournament-progress-round", { round: Math.max(view.round, 1), rounds: view.rounds })}</span>
      )}
      {view.ends_in_ms !== null &&
        (left > 0 ? timer(t("tournament-progress-left")) : <span>{t("tournament-progress-lastGames")}</span>)}
      {inPlay > 0 && <span>{t("tournament-progress-inPlay", { count: inPlay })}</span>}
      {view.next_in_ms !== null && timer(t("tournament-progress-next"))}
      {view.storage_full && <span role="status">{t("causes-storageFull")}</span>}
      {view.awaited === "players" && <span>{t("tournament-progress-stalled")}</span>}
    </p>
  );
}
