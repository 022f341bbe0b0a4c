import type { JSX } from "preact";
import { numeral, person, t } from "../../../i18n";
import type { SeaBattleReview, Seat } from "../../../wire";
import { type Jump, Jumps, Moments, momentsFor } from "../../board/Jumps";
import { nameOrYou, other, SEATS, seatLabel } from "../../board/seats";
import type { Coach, CoachProps, Table } from "../../game";
import type { SeaBattle } from "..";
import { betterAim, luckier, percent, rounded, tenths } from "./comparison";
import { HeatMap } from "./HeatMap";
import "./coach.css";

type Props = { players: SeaBattleReview["players"]; table: Table };
type Shooter = Props["players"][0];

function verdict({ players, table }: Props): string {
  if (players.some(({ accuracy }) => accuracy === null)) return "";
  const [sharper, lucky] = [betterAim(players), luckier(players)];
  const luckOf = (seat: Seat) => tenths(players[seat].luck, "exceptZero");
  return [
    sharper === null ? t("sea-coach-evenAim") : t("sea-coach-betterAim", person(nameOrYou(table, sharper))),
    lucky === null
      ? t("sea-coach-evenLuck")
      : t("sea-coach-luckier", { ...person(nameOrYou(table, lucky)), more: luckOf(lucky), less: luckOf(other(lucky)) }),
  ].join(" ");
}

function SkillAndLuck({ players: [host, guest], table }: Props): JSX.Element {
  const players: Props["players"] = [rounded(host), rounded(guest)];
  const figures: [label: string, figure: (shooter: Shooter) => string | number][] = [
    [t("sea-coach-rows-shots"), ({ shots }) => numeral(shots)],
    [t("sea-coach-rows-hits"), ({ hits }) => numeral(hits)],
    [t("sea-coach-rows-blind"), ({ blind }) => tenths(blind)],
    [t("sea-coach-rows-skill"), ({ skill }) => tenths(skill, "exceptZero")],
    [t("sea-coach-rows-luck"), ({ luck }) => tenths(luck, "exceptZero")],
    [t("sea-coach-rows-accuracy"), ({ accuracy }) => (accuracy === null ? "–" : percent(accuracy))],
  ];
  return (
    <section>
      <h2>{t("sea-coach-skillAndLuck")}</h2>
      <p>{verdict({ players, table })}</p>
      <table class="shooters">
        <thead>
          <tr>
            <td />
            {SEATS.map((seat) => (
              <th key={seat} scope="col" style={{ color: `var(--seat-${seat})` }}>
                {seatLabel(table, seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figures.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {SEATS.map((seat) => (
                <td key={seat}>{figure(players[seat])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{t("sea-coach-howCounted")}</p>
    </section>
  );
}

function Remark({ review, table }: CoachProps<SeaBattle>): JSX.Element | null {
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

function Notes({ review, table, seek }: CoachProps<SeaBattle>): JSX.Element {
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
        none={table.you === null ? t("sea-coach-noMoments") : t("sea-coach-noneOfYours")}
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
