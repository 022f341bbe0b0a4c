import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { Attending } from "./feed";
import { pointsText } from "./text";
import { useAttempt } from "./useAttempt";
import { useUsher } from "./usher";

/** A player's own corner: how they stand, and what comes next for them. */
export function Place(attending: Attending) {
  const { feed, view, you } = attending;
  const { attempt, busy, problem } = useAttempt();
  useUsher(you.room);
  const row = view.players.find(({ player }) => player === you.player);
  const paused = you.status === "paused";
  const mayPause = view.status !== "over" && (paused || (you.status === "ready" && view.format !== "knockout"));
  return (
    <section class="tournament-card card place" data-status={you.status}>
      {row && <h2 dir="auto">{row.name}</h2>}
      {row && view.round > 0 && row.status !== "removed" && (
        <p class="muted">
          {t("tournament-place-standing", {
            rank: row.rank,
            players: view.size,
            points: pointsText(row.points),
          })}
        </p>
      )}
      <p role="status">{prospect(attending)}</p>
      {you.room && (
        <a class="button primary large" href={`r/${you.room}`}>
          {t("tournament-place-toGame")}
        </a>
      )}
      {mayPause && (
        <button
          type="button"
          class={`button ${paused ? "primary large" : ""}`}
          data-steady
          aria-disabled={busy}
          onClick={() => attempt(() => feed.order("pause", { paused: !paused }))}
        >
          <Icon name={paused ? "play" : "pause"} />
          {paused ? t("tournament-place-resume") : t("tournament-place-pause")}
        </button>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </section>
  );
}

function prospect({ view, you }: Attending): string {
  if (you.status === "removed") return t("tournament-place-removed");
  if (view.status === "over") return t("tournament-place-over");
  if (you.status === "playing" && !you.room) return t("tournament-place-elsewhere");
  if (you.status && you.status !== "ready") return t(`tournament-place-${you.status}`);
  if (view.status === "open") return t("tournament-place-entered");
  const hasBye = view.games.some(
    ({ round, room, players }) => round === view.round && !room && players[0] === you.player,
  );
  return hasBye ? t("tournament-place-bye") : t("tournament-place-waiting");
}
