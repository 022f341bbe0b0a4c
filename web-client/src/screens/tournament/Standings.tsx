import "./standings.css";
import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { Problem } from "../../ui/Form";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import type { Entered, PlayerStatus, TournamentPlayer } from "../../wire";
import { PrivateLink } from "../organiser/links";
import { type Deed, ManageDialog } from "../organiser/ManageDialog";
import { type Attending, useWholeView } from "./feed";
import { referees } from "./Members";
import { explain, hasBegun, pointsText } from "./text";

const MARKS: Partial<Record<PlayerStatus, IconName>> = {
  paused: "pause",
  left: "leave",
  removed: "close",
};

export function StatusMark({ status }: { status: PlayerStatus }) {
  const icon = MARKS[status];
  if (status === "ready" || status === "playing") return null;
  const label = t(`tournament-statuses-${status}`);
  return (
    <span class="status-mark" role="img" aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
    </span>
  );
}

export function Standings(attending: Attending) {
  const { you } = attending;
  const [showsAll, setShowsAll] = useState(false);
  const { whole: view, problem } = useWholeView(attending.view, showsAll);
  const [managed, setManaged] = useState<TournamentPlayer | null>(null);
  const started = hasBegun(view);
  // During a round most players are tied, so ties are explained only between rounds.
  const explains = view.in_play === 0 && view.format !== "knockout";
  const isTieBroken = ({ tie, points, rank }: TournamentPlayer) =>
    explains && tie && view.players.some((other) => other.tie && other.points === points && other.rank !== rank);
  const marksEntered = !view.in_person && view.players.some(({ entered }) => entered);
  return (
    <section>
      <h2>{started ? t("tournament-standings-title") : t("tournament-standings-players", { count: view.size })}</h2>
      {view.players.length > 0 && (
        <table class="standings">
          <thead class={started ? "" : "unseen"}>
            <tr>
              {started && <th scope="col">{t("organiser-rank")}</th>}
              <th scope="col" class="standings-name">
                {t("organiser-name")}
              </th>
              {started && <th scope="col">{t("tournament-standings-points")}</th>}
              {you.organiser && <td />}
            </tr>
          </thead>
          <tbody>
            {view.players.map((row) => (
              <tr key={row.player} data-status={row.status} aria-current={row.player === you.player}>
                {started && <td>{numeral(row.rank)}</td>}
                <th scope="row" class="standings-name">
                  <bdi>{row.name}</bdi> {view.status !== "over" && <StatusMark status={row.status} />}
                  {isTieBroken(row) && (
                    <small class="muted">{t("tournament-tie-buchholz", { points: pointsText(row.buchholz) })}</small>
                  )}
                  {view.status === "over" && row.tie === "shared" && (
                    <small class="muted">{t("tournament-tie-shared")}</small>
                  )}
                </th>
                {started && (
                  <td class="standings-points">
                    {pointsText(row.points)}
                    {marksEntered && row.entered && "*"}
                  </td>
                )}
                {you.organiser && (
                  <td class="standings-tool">
                    <IconButton
                      icon="pencil"
                      label={t("organiser-manage", { name: row.name })}
                      onClick={() => setManaged(row)}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {view.size > view.players.length && (
        <button type="button" class="text-link" onClick={() => setShowsAll(true)}>
          {t("tournament-standings-all", { count: view.size })}
        </button>
      )}
      {problem && <Problem>{problem}</Problem>}
      {view.players.some(isTieBroken) && <p class="muted">{t("tournament-tie-explained")}</p>}
      {marksEntered && <p class="muted">* {t("tournament-standings-entered")}</p>}
      {managed && <ManagePlayer {...attending} row={managed} onClose={() => setManaged(null)} />}
    </section>
  );
}

function ManagePlayer({ row, onClose, ...attending }: Attending & { row: TournamentPlayer; onClose(): void }) {
  const { feed, view, you } = attending;
  const { player, status } = row;
  const isPaused = status === "paused";
  const isIn = view.status !== "over" && status !== "removed";
  const pause: Deed = {
    icon: isPaused ? "play" : "pause",
    action: isPaused ? t("tournament-manage-resume") : t("tournament-place-pause"),
    run: () => feed.order("pause", { player, paused: !isPaused }),
  };
  const asked = (route: "reissue" | "remove") => ({
    action: t(`tournament-manage-${route}-action`),
    warning: { question: row.name, consequence: t(`tournament-manage-${route}-consequence`) },
  });

  async function reissue() {
    const { token } = await feed.ask<Entered>("reissue", { player });
    return <PrivateLink path={`t/${feed.id}`} token={token} />;
  }

  const remove = () => feed.order("remove", { player });
  return (
    <ManageDialog
      name={row.name}
      rename={view.in_group ? t("tournament-manage-inGroup") : (name) => feed.order("rename", { player, name })}
      deeds={[
        isIn && view.format !== "knockout" && status !== "left" && pause,
        isIn && player !== you.player && !view.in_group && { icon: "link", ...asked("reissue"), run: reissue },
        status !== "removed" &&
          (referees(attending) || !hasBegun(view)) && { icon: "leave", ...asked("remove"), run: remove },
      ]}
      explain={explain}
      onClose={onClose}
    />
  );
}
