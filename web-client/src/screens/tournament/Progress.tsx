import { clockFace, useLeft } from "../room/time";
import type { Attending } from "./feed";
import { words } from "./strings";

/** How far the tournament has come, and the time left of whatever is running. */
export function Progress({ feed, view }: Attending) {
  const ms = view.ends_in_ms ?? view.next_in_ms;
  const left = useLeft(ms ?? 0, feed.heardAt);
  const { progress } = words();
  const inPlay = view.games.filter(({ over }) => !over).length;
  const timer = (label: string) => (
    <span>
      {label}{" "}
      <b role="timer" translate={false}>
        {clockFace(left)}
      </b>
    </span>
  );
  if (view.status !== "playing") return <p class="tournament-progress">{progress[view.status]}</p>;
  return (
    <p class="tournament-progress">
      {view.rounds !== null && <span>{progress.round(view.round, view.rounds)}</span>}
      {view.ends_in_ms !== null && (left > 0 ? timer(progress.left) : <span>{progress.lastGames}</span>)}
      {inPlay > 0 && <span>{progress.inPlay(inPlay)}</span>}
      {view.next_in_ms !== null && timer(progress.next)}
      {view.rounds !== null && ms === null && inPlay === 0 && <span>{progress.stalled}</span>}
    </p>
  );
}
