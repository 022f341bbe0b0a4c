import "./learn.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Desk } from "../../games/board/Desk";
import type { Exercise, ExerciseBoard, Feedback } from "../../games/learning";
import { t } from "../../i18n";
import { sound } from "../../platform/sounds";
import { Icon } from "../../ui/Icon";

type Props = Pick<ComponentProps<typeof Desk>, "title" | "subtitle" | "back" | "tools"> & {
  exercise: Exercise;
  Board: ExerciseBoard;
  /** The link to what comes next, which reads "Skip" until the exercise is solved. */
  next: { href: string; label: string };
  /** Offered once it is solved. */
  afterwards?: ComponentChildren;
  /** Called only for a solve that counts: with no look at the answer, and few wrong guesses. */
  onSolved?(): void;
  /** Called for any solve. */
  onFinished?(attempt: { wrongGuesses: number; revealed: boolean }): void;
  onWrong?(): void;
};

const MOST_WRONG_GUESSES = 2;

/** Holds one attempt, so give each exercise a `key` of its own. */
export function ExerciseScreen({ exercise, Board, next, afterwards, onSolved, onFinished, onWrong, ...frame }: Props) {
  const [feedback, setFeedback] = useState<Feedback>({ kind: "note" });
  const [revealed, setRevealed] = useState(false);
  const wrongGuesses = useRef(0);
  const counts = () => !revealed && wrongGuesses.current <= MOST_WRONG_GUESSES;
  const solved = feedback.kind === "solved";
  const { retry } = feedback;

  function say(said: Feedback): void {
    setFeedback(said);
    if (said.kind === "wrong" && !said.sameGuess) {
      wrongGuesses.current += 1;
      onWrong?.();
    }
    if (said.kind !== "solved") return;
    sound("call");
    if (counts()) onSolved?.();
    onFinished?.({ wrongGuesses: wrongGuesses.current, revealed });
  }

  return (
    <Desk
      {...frame}
      above={
        <div class="exercise-task">
          <h2>{exercise.title}</h2>
          <p>{exercise.text}</p>
        </div>
      }
      board={<Board task={exercise.task} revealed={revealed} say={say} />}
    >
      <p class="exercise-feedback" role="status" data-kind={feedback.kind}>
        {feedback.kind !== "note" && <b>{t(`exercise-feedback-${feedback.kind}`)}</b>}{" "}
        {solved ? exercise.moral : feedback.text}
        {solved && onSolved && !counts() && ` ${t("exercise-puzzles-notCounted")}`}
      </p>
      <div class="exercise-actions">
        {solved ? (
          (afterwards ?? <span />)
        ) : (
          <button
            type="button"
            class={retry ? "button primary" : "button"}
            data-steady={retry && "retry"}
            onClick={retry ?? (() => setRevealed(true))}
          >
            <Icon name={retry ? "undo" : "bulb"} />
            {retry ? t("common-retry") : t("exercise-reveal")}
          </button>
        )}
        <a
          class={solved ? "button primary" : "button quiet"}
          href={next.href}
          data-steady={solved ? undefined : "skip"}
          data-refuge
        >
          {solved ? next.label : t("exercise-skip")}
          <Icon name="forward" />
        </a>
      </div>
    </Desk>
  );
}
