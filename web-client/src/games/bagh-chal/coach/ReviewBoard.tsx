import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import type { BaghChalView } from "../../../wire";
import { Grid } from "../../board/Grid";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { Arrow, LastMove } from "../marks";
import { describeMove, describePoint } from "../narration";
import { Plate } from "../Plate";
import { GOATS_TO_CAPTURE, POINTS } from "../points";
import { type Mistake, mistakeAt } from "./mistakes";

const STEP_MS = 1_000;

type Line = Mistake["line"];

/** Plays a line a move at a time, rests on its end, and is then over. */
function useShowing(frame: number) {
  const [showing, setShowing] = useState<{ line: Line; step: number } | null>(null);
  useEffect(() => () => setShowing(null), [frame]);
  useEffect(() => {
    if (!showing) return undefined;
    const next = showing.step + 1 < showing.line.length ? { ...showing, step: showing.step + 1 } : null;
    const timer = setTimeout(() => setShowing(next), next ? STEP_MS : 2 * STEP_MS);
    return () => clearTimeout(timer);
  }, [showing]);
  const toggle = (line: Line) => setShowing(showing?.line === line ? null : { line, step: 0 });
  return { line: showing?.line, view: showing?.line[showing.step]?.view, toggle };
}

function Position({ view, arrows }: { view: BaghChalView; arrows?: Mistake }): JSX.Element {
  return (
    <Plate
      board={view.board}
      trapped={view.trapped}
      capture={view.last_capture}
      under={!arrows && view.last && <LastMove move={view.last} capture={view.last_capture} />}
      grid={<Grid label={t("bagh-board")} coordinates={POINTS} describe={(point) => describePoint(view, point)} />}
    >
      {arrows && <Arrow move={arrows.played} poor />}
      {arrows && <Arrow move={arrows.better} />}
    </Plate>
  );
}

/** At a mistake this shows the position before it, from where the move played and the better one can be played out. */
export function ReviewBoard({ review, frames, table }: CoachProps<BaghChal>): JSX.Element {
  const mistake = mistakeAt(review, table.turn);
  const showing = useShowing(table.turn);
  const view = (mistake && (showing.view ?? frames[table.turn - 1]?.view)) || table.view;

  const lineButton = (look: string, label: string, line: Line) => (
    <button type="button" class={look} aria-pressed={showing.line === line} onClick={() => showing.toggle(line)}>
      {label}
      <Icon name={showing.line === line ? "undo" : "play"} />
    </button>
  );

  return (
    <div class="board-area">
      <div class="coach-board coach-lines">
        <Position view={view} arrows={showing.view ? undefined : mistake} />
        {mistake ? (
          <p class="coach-key">
            {lineButton("key-played", t("bagh-coach-played", { move: mistake.played }), mistake.line)}
            {lineButton("key-better", t("bagh-coach-better", { move: mistake.better }), mistake.better_line)}
          </p>
        ) : (
          <p class="coach-key">
            <span>{t("bagh-inHand", { count: view.in_hand })}</span>
            <span>{t("bagh-captured", { count: view.captured, goal: GOATS_TO_CAPTURE })}</span>
          </p>
        )}
        <p class="unseen" aria-live="polite">
          {showing.view && describeMove(showing.view)}
        </p>
      </div>
    </div>
  );
}
