import type { JSX } from "preact";
import { t } from "../../../i18n";
import type { SeaBattleReview, Seat } from "../../../wire";
import { type Jump, Jumps, Moments, momentsFor } from "../../board/Jumps";
import { seatLabel } from "../../board/seats";
import type { Coach, CoachProps } from "../../game";
import type { SeaBattle } from "..";
import { percent } from "./comparison";
import { HeatMap } from "./HeatMap";
import { SkillAndLuck } from "./SkillAndLuck";
import "./coach.css";

export function Remark({ review, table }: CoachProps<SeaBattle>): JSX.Element | null {
  const shot = review.shots[table.turn];
  if (!shot) return null;
  const { cell, chance, best, best_chance, no_ship } = shot;
  if (no_ship) return <span class="coach-verdict">{t(`sea-coach-noShip-${no_ship}`, { cell })}</span>;
  return (
    <span>
      {best === cell
        ? t("sea-coach-wasBest")
        : t("sea-coach-compared", { chance: percent(chance), cell: best, best: percent(best_chance) })}
    </span>
  );
}

type Shot = NonNullable<SeaBattleReview["shots"][number]>;

function Chance({ label, cell, chance }: { label: string; cell: string; chance: number }): JSX.Element {
  return (
    <p class="chance">
      <span>
        {label} <b>{cell}</b>
      </span>{" "}
      <span class="chance-bar" style={{ "--chance": chance }} /> <b>{percent(chance)}</b>
    </p>
  );
}

function ShotCard({ shot, number, name }: { shot: Shot; number: number; name: string }): JSX.Element {
  const picks = shot.salvo ?? [shot];
  const results = picks.map(({ hit }) => t(hit ? "sea-cell-hit" : "sea-cell-miss"));
  return (
    <section class="card">
      <h2>{t("sea-coach-shot", { number, name, result: results.join(", ") })}</h2>
      {picks.map(({ cell, chance, best, best_chance }) => (
        <div key={cell} class="chances">
          <Chance label={t("sea-coach-fired")} cell={cell} chance={chance} />
          {best !== cell && <Chance label={t("sea-coach-best")} cell={best} chance={best_chance} />}
        </div>
      ))}
      <p class="muted">{shot.exact ? t("sea-coach-exact") : t("sea-coach-estimate")}</p>
    </section>
  );
}

export function Notes({ review, table, seek }: CoachProps<SeaBattle>): JSX.Element {
  const { shots } = review;
  const shot = shots[table.turn];

  function jumpsTo(frames: number[]): Jump[] {
    return frames.flatMap((frame) => {
      const note = shots[frame];
      if (!note) return [];
      const detail = t("sea-coach-instead", {
        cell: note.cell,
        chance: percent(note.chance),
        best: percent(note.best_chance),
      });
      return { frame, seat: note.seat, detail };
    });
  }

  const isCoached = (seat: Seat) => table.you === null || seat === table.you;
  const wasted = shots.flatMap((note, frame) => (note?.no_ship && isCoached(note.seat) ? frame : []));
  return (
    <div class="coach">
      <Moments
        review={review}
        words={{
          moments: t("sea-coach-moments"),
          noMoments: t("sea-coach-noMoments"),
          noneOfYours: t("sea-coach-noneOfYours"),
          theirMoments: t("sea-coach-theirMoments"),
        }}
        jumpsTo={jumpsTo}
        table={table}
        seek={seek}
      >
        {shot && <ShotCard shot={shot} number={table.turn} name={seatLabel(table, shot.seat)} />}
        <SkillAndLuck players={review.players} table={table} />
      </Moments>
      <Jumps heading={t("sea-coach-wasted")} jumps={jumpsTo(wasted)} table={table} seek={seek} />
    </div>
  );
}

export default {
  opening: (review, viewer) => momentsFor(review, viewer)[0] ?? review.shots.length - 1,
  Board: HeatMap,
  Remark,
  Notes,
} satisfies Coach<SeaBattle>;
