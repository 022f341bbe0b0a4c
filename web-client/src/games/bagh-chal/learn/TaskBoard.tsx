import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { failureOf } from "../../../net/api";
import { failureText } from "../../../net/failureText";
import { sound } from "../../../platform/sounds";
import type { BaghChalAim, BaghChalPosition, BaghChalRefutation, BaghChalView, Refusal } from "../../../wire";
import type { ExerciseProps } from "../../learning";
import { Board } from "../Board";
import { engine, misreadOf, viewAfter } from "../engine";
import { freeTable } from "../freeTable";
import { Arrow } from "../marks";
import { describeMove, soundOf, whyRefused } from "../narration";
import { readMove } from "../points";

/** The last four are only in lessons, which bring their own refutations. */
type Aim = BaghChalAim | "any" | "block" | "shut" | "yard";

export interface Task {
  start: BaghChalPosition;
  aim: Aim;
  /** Every way to solve it: the player's moves, with the other side's replies between them. */
  lines: string[][];
  /** By the moves up to a wrong one, with spaces between them. The engine finds any that is not here. */
  refutations?: Record<string, BaghChalRefutation>;
}

interface Shown {
  moves: string[];
  view: BaghChalView;
  /** Whether the player may move. */
  open: boolean;
}

/** Long enough to see one move before the next is made. */
const BEAT_MS = 700;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Words for a refutation that has been played out, and has led to `view`. */
function whyWrong(aim: Aim, { line, forced, value }: BaghChalRefutation, view: BaghChalView): string {
  if (view.legal.length === 0 && !view.last_capture) return t(`bagh-endings-${view.to_move}_trapped`);
  const tiger = readMove(view.last ?? "").from ?? "";
  const reply = view.last_capture ? t("bagh-learn-punished", { tiger, goat: view.last_capture }) : describeMove(view);
  if (forced && line.length > 1) return `${t("bagh-learn-forced")} ${reply}`;
  if (aim === "save" || aim === "any" || aim === "block" || (forced && aim !== "result")) return reply;
  if (aim !== "result") return `${reply} ${t(`bagh-learn-missed-${aim}`)}`;
  return `${reply} ${t(`bagh-learn-worse-${value ?? "unknown"}`)}`;
}

export function TaskBoard({ task, revealed, say }: ExerciseProps<Task>): JSX.Element | null {
  const { start, aim, lines } = task;
  const [shown, setShown] = useState<Shown>();
  const [failed, setFailed] = useState(false);
  /** Counts the tries. A line that is being played out stops once this has changed. */
  const attempt = useRef(0);
  const lineWith = (moves: string[]) => lines.find((line) => moves.every((move, index) => line[index] === move));
  const answer = revealed && shown?.open ? lineWith(shown.moves)?.[shown.moves.length] : undefined;

  function explain(error: unknown): Refusal {
    const why = whyRefused(misreadOf(error)?.rule ?? "");
    say({ kind: "note", text: why ?? failureText(failureOf(error)) });
    return { code: why ? "illegal_move" : "unavailable", message: String(error) };
  }

  function goBack(to: Shown): void {
    attempt.current += 1;
    setShown(to);
  }

  /** Shows a move after a pause. Null if the player has gone back or left meanwhile. */
  async function advance(before: Shown, move: string, pauseMs = BEAT_MS): Promise<Shown | null> {
    const [moves, begun] = [[...before.moves, move], attempt.current];
    const [view] = await Promise.all([viewAfter(start, moves), pause(pauseMs)]);
    if (attempt.current !== begun) return null;
    const after = { moves, view, open: false };
    setShown(after);
    sound(soundOf(view, before.view));
    return after;
  }

  async function follow(line: string[], played: Shown): Promise<void> {
    const reply = line[played.moves.length];
    if (reply) say({ kind: "right" });
    const after = reply ? await advance(played, reply) : played;
    if (!after) return;
    if (after.moves.length === line.length) return say({ kind: "solved" });
    setShown({ ...after, open: true });
    say({ kind: "right", text: `${describeMove(after.view)} ${t("bagh-learn-goOn")}` });
  }

  async function refute(played: Shown, before: Shown): Promise<void> {
    const begun = attempt.current;
    const retry = () => {
      goBack(before);
      say({ kind: "note" });
    };
    say({ kind: "wrong", retry });
    const refutation =
      task.refutations?.[played.moves.join(" ")] ?? (await engine.refutation(start, played.moves, aim as BaghChalAim));
    let now: Shown | null = attempt.current === begun ? played : null;
    for (const move of refutation.line) now &&= await advance(now, move);
    if (now) say({ kind: "wrong", sameGuess: true, retry, text: whyWrong(aim, refutation, now.view) });
  }

  async function play(before: Shown, move: string): Promise<null> {
    const played = await advance(before, move, 0);
    if (!played) return null;
    const [line, begun] = [lineWith(played.moves), attempt.current];
    (line ? follow(line, played) : refute(played, before)).catch((error) => {
      if (attempt.current !== begun) return;
      explain(error);
      goBack(before);
    });
    return null;
  }

  function open(): void {
    setFailed(false);
    say({ kind: "note" });
    viewAfter(start, []).then(
      (view) => setShown({ moves: [], view, open: true }),
      (error) => {
        explain(error);
        setFailed(true);
      },
    );
  }

  useEffect(() => {
    open();
    return () => {
      attempt.current += 1;
    };
  }, []);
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
