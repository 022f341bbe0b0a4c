import type { JSX } from "preact";
import type { BaghChalReview } from "../../../wire";
import { type Jump, Jumps } from "../../board/Jumps";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { ending } from "../narration";
import { notes } from "../strings/coach";
import { wordsFor } from "./certainty";
import { Graph } from "./Graph";

type Mistake = BaghChalReview["mistakes"][number];

function MoveCard({ review, table }: CoachProps<BaghChal>): JSX.Element | null {
  const standing = review.standings[table.turn];
  const mistake = review.mistakes.find(({ frame }) => frame === table.turn);
  if (!standing) return null;
  const ended = table.outcome && ending(table, table.outcome);
  return (
    <section class="card">
      <h2>{table.view.last ? notes().move(table.turn, table.view.last) : notes().start}</h2>
      <p>{ended ?? wordsFor(standing).standing[standing.leader ?? "neither"]}</p>
      {(mistake || !ended) && <p class="muted">{wordsFor(mistake ?? standing).basis}</p>}
    </section>
  );
}

export function Notes(props: CoachProps<BaghChal>): JSX.Element {
  const { review, table, seek } = props;
  const jumpTo = (mistake: Mistake): Jump => ({ ...mistake, detail: wordsFor(mistake).kind[mistake.kind] });
  const moments = review.mistakes.filter(({ frame }) => review.moments.includes(frame));
  const others = review.mistakes.filter((mistake) => mistake.kind !== "slip" && !moments.includes(mistake));
  return (
    <div class="coach">
      <Jumps heading={notes().moments} none={notes().noMoments} jumps={moments.map(jumpTo)} table={table} seek={seek} />
      <MoveCard {...props} />
      <section>
        <h2>{notes().graph}</h2>
        <Graph {...props} />
        <p class="muted">{notes().graphKey}</p>
      </section>
      <Jumps heading={notes().otherTurns} jumps={others.map(jumpTo)} table={table} seek={seek} />
    </div>
  );
}
