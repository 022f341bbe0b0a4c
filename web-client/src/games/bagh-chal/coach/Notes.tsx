import type { JSX } from "preact";
import type { BaghChalReview } from "../../../wire";
import { type Jump, Jumps } from "../../board/Jumps";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { ending } from "../narration";
import { notes } from "../strings/coach";
import { Graph } from "./Graph";

type Mistake = BaghChalReview["mistakes"][number];

function MoveCard({ review, table }: CoachProps<BaghChal>): JSX.Element | null {
  const standing = review.standings[table.turn];
  const mistake = review.mistakes.find(({ frame }) => frame === table.turn);
  if (!standing) return null;
  const ended = table.outcome && ending(table, table.outcome);
  const exact = (mistake ?? standing).exact;
  return (
    <section class="card">
      <h2>{table.view.last ? notes().move(table.turn, table.view.last) : notes().start}</h2>
      {mistake && (
        <p class="coach-verdict">
          {notes().verdict[mistake.kind]} {notes().betterWas(mistake.better)}
        </p>
      )}
      <p>{ended ?? notes()[standing.exact ? "proven" : "judged"][standing.leader ?? "neither"]}</p>
      {(mistake || !ended) && <p class="muted">{exact ? notes().exact : notes().estimate}</p>}
    </section>
  );
}

export function Notes(props: CoachProps<BaghChal>): JSX.Element {
  const { review, table, seek } = props;
  const jumpTo = ({ frame, seat, kind }: Mistake): Jump => ({
    frame,
    seat,
    title: `${frame}. ${table.names[seat]}`,
    detail: notes().kind[kind],
  });
  const moments = review.mistakes.filter(({ frame }) => review.moments.includes(frame));
  const others = review.mistakes.filter((mistake) => mistake.kind !== "slip" && !moments.includes(mistake));
  return (
    <div class="coach">
      <section>
        <h2>{notes().moments}</h2>
        {moments.length > 0 ? (
          <Jumps jumps={moments.map(jumpTo)} current={table.turn} seek={seek} />
        ) : (
          <p>{notes().noMoments}</p>
        )}
      </section>
      <MoveCard {...props} />
      <section>
        <h2>{notes().graph}</h2>
        <Graph {...props} />
        <p class="muted">{notes().graphKey}</p>
      </section>
      {others.length > 0 && (
        <section>
          <h2>{notes().otherTurns}</h2>
          <Jumps jumps={others.map(jumpTo)} current={table.turn} seek={seek} />
        </section>
      )}
    </div>
  );
}
