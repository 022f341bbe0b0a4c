import type { JSX } from "preact";
import type { SeaBattleReview, Seat } from "../../../wire";
import { type Jump, Jumps, Moments } from "../../board/Jumps";
import { seatLabel } from "../../board/seats";
import type { CoachProps } from "../../game";
import type { SeaBattle } from "..";
import { notes } from "../strings/coach";
import { words } from "../strings/play";
import { percent } from "./numbers";
import { SkillAndLuck } from "./SkillAndLuck";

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
  const results = picks.map(({ hit }) => words().cell[hit ? "hit" : "miss"]);
  return (
    <section class="card">
      <h2>{notes().shot(number, name, results.join(", "))}</h2>
      {picks.map(({ cell, chance, best, best_chance }) => (
        <div key={cell} class="chances">
          <Chance label={notes().fired} cell={cell} chance={chance} />
          {best !== cell && <Chance label={notes().best} cell={best} chance={best_chance} />}
        </div>
      ))}
      <p class="muted">{shot.exact ? notes().exact : notes().estimate}</p>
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
      const detail = notes().instead(note.cell, percent(note.chance), percent(note.best_chance));
      return { frame, seat: note.seat, detail };
    });
  }

  const isCoached = (seat: Seat) => table.you === null || seat === table.you;
  const wasted = shots.flatMap((note, frame) => (note?.no_ship && isCoached(note.seat) ? frame : []));
  return (
    <div class="coach">
      <Moments review={review} words={notes()} jumpsTo={jumpsTo} table={table} seek={seek}>
        {shot && <ShotCard shot={shot} number={table.turn} name={seatLabel(table, shot.seat)} />}
        <SkillAndLuck players={review.players} table={table} />
      </Moments>
      <Jumps heading={notes().wasted} jumps={jumpsTo(wasted)} table={table} seek={seek} />
    </div>
  );
}
