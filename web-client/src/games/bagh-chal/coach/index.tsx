import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { isRough } from "../../../session/engine";
import { Icon } from "../../../ui/Icon";
import type { BaghChalView } from "../../../wire";
import { type Jump, Jumps, Moments, momentsFor } from "../../board/Jumps";
import type { Coach, CoachProps } from "../../game";
import type { BaghChal } from "..";
import { ending } from "../narration";
import { PlayDialog } from "../study/PlayDialog";
import { Graph } from "./Graph";
import { certainty, type Mistake, mistakeAt, reasonFor, verdictOn } from "./mistakes";
import { ReviewBoard } from "./ReviewBoard";
import "./coach.css";

function Remark({ review, table }: CoachProps<BaghChal>): JSX.Element | null {
  const mistake = mistakeAt(review, table.turn);
  if (!mistake) return null;
  return (
    <span class="coach-verdict">
      {reasonFor(mistake) || verdictOn(mistake, review)}{" "}
      {t(`bagh-coach-${certainty(mistake)}-betterWas`, { move: mistake.better })}
    </span>
  );
}

function TryAgain({ from }: { from: BaghChalView }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="replay" />
        {t("bagh-coach-tryAgain")}
      </button>
      {open && <PlayDialog title={t("bagh-coach-tryAgain")} start={from} onClose={() => setOpen(false)} />}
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
      <h2>
        {table.view.last ? t("bagh-coach-move", { number: table.turn, move: table.view.last }) : t("bagh-coach-start")}
      </h2>
      <p>
        {mistake && `${verdictOn(mistake, review)} `}
        {ended ?? t(`bagh-coach-${certainty(standing)}-standing-${standing.leader ?? "neither"}`)}
      </p>
      {(mistake || !ended) && <p class="muted">{t(`bagh-coach-${certainty(mistake ?? standing)}-basis`)}</p>}
      {mistake && before && <TryAgain from={before} />}
    </section>
  );
}

const jumpTo = (mistake: Mistake): Jump => ({
  ...mistake,
  detail: t(`bagh-coach-${certainty(mistake)}-kind-${mistake.kind}`),
});

function Notes(props: CoachProps<BaghChal>): JSX.Element {
  const { review, table, seek } = props;
  const jumpsTo = (frames: number[]) => review.mistakes.filter(({ frame }) => frames.includes(frame)).map(jumpTo);
  const moments = table.you === null ? review.moments : review.moments_by_seat.flat();
  const rest = review.mistakes.filter(({ frame }) => !moments.includes(frame));
  const turns = rest.filter(({ kind }) => kind !== "slip");
  const gifts = rest.filter(({ kind }) => kind === "slip");
  return (
    <div class="coach">
      {isRough(review) && <p>{t("bagh-coach-rough")}</p>}
      <Moments
        review={review}
        none={table.you === null ? t("bagh-coach-noMoments") : t("bagh-coach-noneOfYours")}
        jumpsTo={jumpsTo}
        table={table}
        seek={seek}
      >
        <MoveCard {...props} />
        <section>
          <h2>{t("bagh-coach-graph")}</h2>
          <Graph {...props} />
          <p class="muted">{t("bagh-coach-graphKey")}</p>
        </section>
      </Moments>
      <Jumps heading={t("bagh-coach-otherTurns")} jumps={turns.map(jumpTo)} table={table} seek={seek} />
      <Jumps heading={t("bagh-coach-gifts")} jumps={gifts.map(jumpTo)} table={table} seek={seek} />
    </div>
  );
}

export default {
  opening: (review, viewer) => momentsFor(review, viewer)[0] ?? review.standings.length - 1,
  Board: ReviewBoard,
  Remark,
  Notes,
} satisfies Coach<BaghChal>;
