import type { JSX } from "preact";
import { Grid } from "../../board/Grid";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { Arrow, LastMove } from "../marks";
import { describePoint } from "../narration";
import { Plate } from "../Plate";
import { GOATS_TO_CAPTURE, POINTS } from "../points";
import { notes } from "../strings/coach";
import { words } from "../strings/play";

/** At a mistake this shows the position before it, where both the move played and the better one can be drawn. */
export function ReviewBoard({ review, frames, table }: CoachProps<BaghChal>): JSX.Element {
  const mistake = review.mistakes.find(({ frame }) => frame === table.turn);
  const view = (mistake && frames[table.turn - 1]?.view) || table.view;
  return (
    <div class="board-area">
      <div class="coach-board">
        <Plate
          board={view.board}
          trapped={view.trapped}
          under={!mistake && view.last && <LastMove move={view.last} capture={view.last_capture} />}
          grid={<Grid label={words().board} coordinates={POINTS} describe={(point) => describePoint(view, point)} />}
        >
          {mistake && <Arrow move={mistake.played} poor />}
          {mistake && <Arrow move={mistake.better} />}
        </Plate>
        {mistake ? (
          <p class="coach-key">
            <span class="key-played">{notes().played(mistake.played)}</span>
            <span class="key-better">{notes().better(mistake.better)}</span>
          </p>
        ) : (
          <p class="coach-key">
            <span>{words().inHand(view.in_hand)}</span>
            <span>{words().captured(view.captured, GOATS_TO_CAPTURE)}</span>
          </p>
        )}
      </div>
    </div>
  );
}
