import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PlayDialog } from "../../../screens/study/PlayDialog";
import { Icon } from "../../../ui/Icon";
import type { BaghChalView } from "../../../wire";
import { type Jump, Jumps, Moments } from "../../board/Jumps";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { ending } from "../narration";
import { notes } from "../strings/coach";
import { Graph } from "./Graph";
import { type Mistake, mistakeAt, wordsFor } from "./mistakes";

function TryAgain({ from }: { from: BaghChalView }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="replay" />
        {notes().tryAgain}
      </button>
      {open && <PlayDialog title={notes().tryAgain} start={from} onClose={() => setOpen(false)} />}
    </>
  );
}

function MoveCard({ review, frames, table }: CoachProps<BaghChal>): JSX.Element | null {
  const standing = review.standings[table.turn];
  const mistake = mistakeAt(review, table.turn);
  const before = frames[table.turn - 1]?.view;
  if (!standing) return null;
  const ended = table.outcome && ending(table, table.outcome);
  return (
    <section class="card">
      <h2>{table.view.last ? notes().move(table.turn, table.view.last) : notes().start}</h2>
      <p>
        {mistake && `${wordsFor(mistake).verdict[mistake.kind]} `}
        {ended ?? wordsFor(standing).standing[standing.leader ?? "neither"]}
      </p>
      {(mistake || !ended) && <p class="muted">{wordsFor(mistake ?? standing).basis}</p>}
      {mistake && before && <TryAgain from={before} />}
    </section>
  );
}

const jumpTo = (mistake: Mistake): Jump => ({ ...mistake, detail: wordsFor(mistake).kind[mistake.kind] });

export function Notes(props: CoachProps<BaghChal>): JSX.Element {
  const { review, table, seek } = props;
  const jumpsTo = (frames: number[]) => review.mistakes.filter(({ frame }) => frames.includes(frame)).map(jumpTo);
  const moments = table.you === null ? review.moments : review.moments_by_seat.flat();
  const rest = review.mistakes.filter(({ frame }) => !moments.includes(frame));
  const turns = rest.filter(({ kind }) => kind !== "slip");
  const gifts = rest.filter(({ kind }) => kind === "slip");
  return (
    <div class="coach">
      <Moments review={review} words={notes()} jumpsTo={jumpsTo} table={table} seek={seek}>
        <MoveCard {...props} />
        <section>
          <h2>{notes().graph}</h2>
          <Graph {...props} />
          <p class="muted">{notes().graphKey}</p>
        </section>
      </Moments>
      <Jumps heading={notes().otherTurns} jumps={turns.map(jumpTo)} table={table} seek={seek} />
      <Jumps heading={notes().gifts} jumps={gifts.map(jumpTo)} table={table} seek={seek} />
    </div>
  );
}
