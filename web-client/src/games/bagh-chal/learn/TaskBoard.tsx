import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { failureOf } from "../../../net/api";
import { failureText } from "../../../net/failureText";
import { sound } from "../../../platform/sounds";
import type { BaghChalPosition, BaghChalView, Refusal } from "../../../wire";
import type { ExerciseProps } from "../../learning";
import { Board } from "../Board";
import { engine, misreadOf, viewAfter } from "../engine";
import { freeTable } from "../freeTable";
import { Arrow } from "../marks";
import { describeMove, soundOf, whyRefused } from "../narration";
import { isLeap, readMove } from "../points";

export interface Task {
  start: BaghChalPosition;
  /** The player's moves, with the other side's replies between them. */
  line: string[];
  /** What else solves a task of one move. */
  alsoRight?: string[] | "any";
  /** Whether the tigers can force a capture after any other move. */
  othersLoseGoat?: boolean;
}

interface Shown {
  moves: string[];
  view: BaghChalView;
  /** Whether the player may move. */
  open: boolean;
}

/** Long enough to see one move before the next is made. */
const BEAT_MS = 600;

const beats = (count: number) => new Promise((resolve) => setTimeout(resolve, count * BEAT_MS));

/** A capture that is as good as any move of the side to play. */
async function goodCapture(view: BaghChalView): Promise<string | undefined> {
  if (view.to_move !== "tigers" || view.threatened.length === 0) return undefined;
  const { value, moves } = await engine.analysis(view, []);
  const leaps = moves.filter(({ move }) => isLeap(readMove(move).from ?? move, readMove(move).to));
  return leaps.find((leap) => leap.value === value)?.move;
}

export function TaskBoard({ task, revealed, say }: ExerciseProps<Task>): JSX.Element | null {
  const { start, line, alsoRight } = task;
  const [shown, setShown] = useState<Shown>();
  const [failed, setFailed] = useState(false);
  const mounted = useRef(true);
  const answer = revealed && shown?.open ? line[shown.moves.length] : undefined;

  /** A move that goes forward from the view `before` is heard too. */
  async function show(moves: string[], open: boolean, before?: BaghChalView): Promise<BaghChalView> {
    const view = await viewAfter(start, moves);
    if (!mounted.current) return view;
    setShown({ moves, view, open });
    if (before) sound(soundOf(view, before));
    return view;
  }

  function explain(error: unknown): Refusal {
    const why = whyRefused(misreadOf(error)?.rule ?? "");
    say({ kind: "note", text: why ?? failureText(failureOf(error)) });
    return { code: why ? "illegal_move" : "unavailable", message: String(error) };
  }

  async function reply(moves: string[], before: BaghChalView): Promise<void> {
    say({ kind: "right" });
    await beats(1);
    const view = await show(line.slice(0, moves.length + 1), true, before);
    say({ kind: "right", text: `${describeMove(view)} ${t("bagh-learn-goOn")}` });
  }

  /** Shows what a wrong move costs, if that is a goat at once. */
  async function refute(moves: string[], view: BaghChalView): Promise<void> {
    say({
      kind: "wrong",
      text: task.othersLoseGoat ? `${t("bagh-learn-forced")} ${t("bagh-learn-tryAgain")}` : t("bagh-learn-tryAgain"),
    });
    const [capture] = await Promise.all([goodCapture(view), beats(1)]);
    if (!capture) return;
    const { last_capture } = await show([...moves, capture], false, view);
    say({
      kind: "wrong",
      sameGuess: true,
      text: `${t("bagh-learn-punished", { tiger: readMove(capture).from ?? "", goat: last_capture ?? "" })} ${t("bagh-learn-tryAgain")}`,
    });
    await beats(2);
  }

  async function play(before: Shown, move: string): Promise<null> {
    const moves = [...before.moves, move];
    const view = await show(moves, false, before.view);
    const isRight = move === line[before.moves.length] || alsoRight === "any" || alsoRight?.includes(move);
    const takeBack = () => setShown(before);
    if (!isRight) refute(moves, view).finally(takeBack).catch(explain);
    else if (moves.length < line.length) reply(moves, view).catch((error) => explain(error) && takeBack());
    else say({ kind: "solved" });
    return null;
  }

  function open(): void {
    setFailed(false);
    say({ kind: "note" });
    show([], true).catch((error) => {
      explain(error);
      setFailed(true);
    });
  }

  useEffect(
    () => () => {
      mounted.current = false;
    },
    [],
  );
  useEffect(open, []);
  useEffect(() => void (answer && say({ kind: "note", text: t("bagh-learn-answer", { move: answer }) })), [answer]);

  if (failed) {
    return (
      <div class="exercise-retry">
        <button type="button" class="button primary" onClick={open}>
          {t("common-retry")}
        </button>
      </div>
    );
  }
  if (!shown) return null;
  return (
    <Board
      table={freeTable(shown.view, shown.moves.length, start.to_move)}
      active={shown.open}
      act={({ move }) => play(shown, move).catch(explain)}
      tell={(text) => say({ kind: "note", text })}
      marks={() => answer && <Arrow move={answer} />}
    />
  );
}
