import type { JSX } from "preact";
import type { SeaBattleReview } from "../../../wire";
import { type Jump, Jumps } from "../../board/Jumps";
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
  return (
    <section class="card">
      <h2>{notes().shot(number, name, words().cell[shot.hit ? "hit" : "miss"])}</h2>
      <div class="chances">
        <Chance label={notes().fired} cell={shot.cell} chance={shot.chance} />
        {shot.best !== shot.cell && <Chance label={notes().best} cell={shot.best} chance={shot.best_chance} />}
      </div>
      {shot.best === shot.cell && <p>{notes().wasBest}</p>}
      {shot.no_ship && <p class="coach-verdict">{notes().noShip[shot.no_ship](shot.cell)}</p>}
      <p class="muted">{shot.exact ? notes().exact : notes().estimate}</p>
    </section>
  );
}

export function Notes({ review, table, seek }: CoachProps<SeaBattle>): JSX.Element {
  const { shots, moments } = review;
  const shot = shots[table.turn];

  function jumpsTo(frames: number[]): Jump[] {
    return frames.flatMap((frame) => {
      const note = shots[frame];
      if (!note) return [];
      const detail = notes().instead(note.cell, percent(note.chance), percent(note.best_chance));
      return { frame, seat: note.seat, title: `${frame}. ${table.names[note.seat]}`, detail };
    });
  }

  const wasted = shots.flatMap((note, frame) => (note?.no_ship ? frame : []));
  return (
    <div class="coach">
      <section>
        <h2>{notes().moments}</h2>
        {moments.length > 0 ? (
          <Jumps jumps={jumpsTo(moments)} current={table.turn} seek={seek} />
        ) : (
          <p>{notes().noMoments}</p>
        )}
      </section>
      {shot && <ShotCard shot={shot} number={table.turn} name={table.names[shot.seat]} />}
      <SkillAndLuck players={review.players} names={table.names} />
      {wasted.length > 0 && (
        <section>
          <h2>{notes().wasted}</h2>
          <Jumps jumps={jumpsTo(wasted)} current={table.turn} seek={seek} />
        </section>
      )}
    </div>
  );
}
