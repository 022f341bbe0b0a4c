import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Form, Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import type { TournamentGame } from "../../wire";
import { JoinForm } from "../organiser/forms";
import { isSlow } from "../room/time";
import { NotYou } from "../SwitchButton";
import { useEscortTo } from "./Escort";
import type { Attending } from "./feed";
import { roleIn } from "./Members";
import { explain, hasBegun, nameOf, pointsText, sidesIn } from "./text";

/** The way in, for a visitor or an organiser who does not play yet. */
export function Join({ feed, view, you }: Attending) {
  if (!view.joinable)
    return you.organiser ? null : <p class="tournament-card card">{t("tournament-refusals-entry_closed")}</p>;
  const form = (
    <div class="tournament-card card">
      {view.in_group ? (
        <Form action={t("visitor-join")} look="primary large" onSubmit={() => feed.ask("join", {})} explain={explain}>
          <p>{t("tournament-join-members")}</p>
        </Form>
      ) : (
        <JoinForm join={(fields) => feed.ask("join", fields)} explain={explain}>
          {!you.organiser && <NotYou to={`t/${feed.id}`} />}
        </JoinForm>
      )}
    </div>
  );
  if (!you.organiser) return form;
  // A teacher who is not one of the group's members would be refused.
  if (view.in_group && roleIn(you.group)?.member == null) return null;
  return (
    <details class="join-too">
      <summary>{t("tournament-join-too")}</summary>
      {form}
    </details>
  );
}

/** How the player stands, and what comes next for them. */
export function Place(attending: Attending) {
  const { feed, view, you } = attending;
  const [leaving, setLeaving] = useState(false);
  const { attempt, busy, problem } = useAttempt(explain);
  // With days for a move there is no hurry, so the player stays at the standings.
  useEscortTo(isSlow(view) ? null : you.room);
  const row = view.players.find(({ player }) => player === you.player);
  const paused = you.status === "paused";
  const isOn = view.status !== "over";
  const mayPause = isOn && (paused || (you.status === "ready" && ["swiss", "arena"].includes(view.format)));
  const open = view.games.filter(({ over, players }) => !over && players.some((player) => player === you.player));
  const opening = ({ game, room, table = 0, players }: TournamentGame) => {
    const seat = players[0] === you.player ? 0 : 1;
    const [name, side] = [nameOf(view, players[1 - seat]), sidesIn(view)[seat]];
    if (!room) return <p key={game}>{t("tournament-place-table", { table, name, side })}</p>;
    return (
      <a key={game} class={`button primary ${open.length === 1 ? "large" : ""}`} href={`r/${room}`}>
        {open.length === 1 ? t("tournament-place-toGame") : t("tournament-place-against", { name, side })}
      </a>
    );
  };
  return (
    <section class="tournament-card card stack place" data-status={you.status}>
      {row && <h2 dir="auto">{row.name}</h2>}
      {row && hasBegun(view) && row.status !== "removed" && (
        <p class="muted">
          {t("tournament-place-standing", { rank: row.rank, players: view.size, points: pointsText(row.points) })}
        </p>
      )}
      <p role="status">{prospect(attending)}</p>
      {you.status === "playing" && open.map(opening)}
      {you.again && (
        <a class="button primary large" href={`t/${you.again}`}>
          {t("tournament-place-again")}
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
      {isOn && (paused || you.status === "ready" || you.status === "playing") && (
        <button type="button" class="text-link" onClick={() => setLeaving(true)}>
          {t("tournament-leave-action")}
        </button>
      )}
      <Problem>{problem}</Problem>
      {leaving && (
        <Confirm
          words={{
            question: t("tournament-leave-question"),
            consequence: hasBegun(view) ? t("tournament-leave-playing") : t("tournament-leave-open"),
            action: t("tournament-leave-action"),
          }}
          onConfirm={() => feed.order("leave")}
          explain={explain}
          onClose={() => setLeaving(false)}
        />
      )}
    </section>
  );
}

function prospect({ view, you }: Attending): string {
  if (you.status === "removed") return t("tournament-place-removed");
  if (view.status === "over") return t("tournament-place-over");
  if (you.status && you.status !== "ready") return t(`tournament-place-${you.status}`);
  if (isSlow(view) || view.in_person) return t("tournament-place-later");
  if (view.status === "open") return t("tournament-place-entered");
  const hasBye = view.games.some(
    ({ round, ending, players }) => round === view.round && ending === "bye" && players[0] === you.player,
  );
  return hasBye ? t("tournament-place-bye") : t("tournament-place-waiting");
}
