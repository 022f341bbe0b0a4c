import "./standings.css";
import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import type { PlayerStatus, TournamentPlayer } from "../../wire";
import type { Attending } from "./feed";
import { PlayerDialog } from "./PlayerDialog";
import { pointsText } from "./text";

const MARKS: Partial<Record<PlayerStatus, IconName>> = { playing: "play", paused: "pause", removed: "close" };

export function StatusMark({ status }: { status: PlayerStatus }) {
  const icon = MARKS[status];
  if (status === "ready") return null;
  const label = t(`tournament-statuses-${status}`);
  return (
    <span class="status-mark" role="img" aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
    </span>
  );
}

export function Standings(attending: Attending) {
  const { view, you } = attending;
  const [managed, setManaged] = useState<TournamentPlayer | null>(null);
  const started = view.round > 0;
  const tieBreak = started && view.format !== "knockout";
  return (
    <section>
      <h2>{started ? t("tournament-standings-title") : t("tournament-standings-players", { count: view.size })}</h2>
      {view.players.length === 0 ? (
        <p class="muted">{t("tournament-standings-nobody")}</p>
      ) : (
        <table class="standings">
          <thead class={started ? "" : "unseen"}>
            <tr>
              {started && <th scope="col">{t("tournament-standings-rank")}</th>}
              <th scope="col" class="standings-name">
                {t("tournament-standings-name")}
              </th>
              {started && <th scope="col">{t("tournament-standings-points")}</th>}
              {tieBreak && <th scope="col">{t("tournament-standings-buchholz")}</th>}
              {you.organiser && <td />}
            </tr>
          </thead>
          <tbody>
            {view.players.map((row) => (
              <tr key={row.player} data-status={row.status} aria-current={row.player === you.player}>
                {started && <td>{numeral(row.rank)}</td>}
                <th scope="row" class="standings-name">
                  <bdi>{row.name}</bdi> {view.status !== "over" && <StatusMark status={row.status} />}
                </th>
                {started && <td class="standings-points">{pointsText(row.points)}</td>}
                {tieBreak && <td class="muted">{pointsText(row.buchholz)}</td>}
                {you.organiser && (
                  <td class="standings-tool">
                    <IconButton
                      icon="sliders"
                      label={t("tournament-manage-open", { name: row.name })}
                      onClick={() => setManaged(row)}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {tieBreak && <p class="muted">{t("tournament-standings-scoring")}</p>}
      {managed && <PlayerDialog {...attending} row={managed} onClose={() => setManaged(null)} />}
    </section>
  );
}
