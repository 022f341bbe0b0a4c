import "./podium.css";
import { numeral, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { TournamentView } from "../../wire";
import { pointsText } from "./text";

const MOST_ON_A_STEP = 4;

/** Tied players share a step. */
export function Podium({ view }: { view: TournamentView }) {
  const placed = view.players.filter(({ podium }) => podium);
  const steps = [1, 2, 3].map((rank) => ({ rank, rows: placed.filter((row) => row.rank === rank) }));
  if (placed.length === 0) return null;
  return (
    <ol class="podium" aria-label={t("tournament-podium")}>
      {steps.map(
        ({ rank, rows }) =>
          rows[0] && (
            <li key={rank} data-rank={rank}>
              {rank === 1 && <Icon name="cup" />}
              {rows.slice(0, MOST_ON_A_STEP).map(({ player, name }) => (
                <bdi key={player}>{name}</bdi>
              ))}
              {rows.length > MOST_ON_A_STEP && (
                <span>{t("tournament-standings-more", { count: rows.length - MOST_ON_A_STEP })}</span>
              )}
              <p>
                <b>{numeral(rank)}</b> {t("tournament-standings-scored", { points: pointsText(rows[0].points) })}
                {rows[0].tie === "buchholz" && (
                  <small>{t("tournament-tie-buchholz", { points: pointsText(rows[0].buchholz) })}</small>
                )}
              </p>
            </li>
          ),
      )}
    </ol>
  );
}
