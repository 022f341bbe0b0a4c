import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Plate } from "../../games/bagh-chal/Plate";
import { animalAt, GOATS, GOATS_TO_CAPTURE, POINTS } from "../../games/bagh-chal/points";
import { words as play } from "../../games/bagh-chal/strings/play";
import { OPENING } from "../../games/bagh-chal/study";
import { Grid } from "../../games/board/Grid";
import { t } from "../../i18n";
import { Segments } from "../../ui/Segments";
import type { BaghChalPosition, BaghChalView, Side } from "../../wire";
import { Desk } from "./Desk";
import { problemText } from "./problemText";
import { study } from "./strings";

type Props = Pick<ComponentProps<typeof Desk>, "title" | "subtitle" | "back"> & {
  from: BaghChalView;
  /** Rejects if the engine refuses the position. */
  onDone(position: BaghChalPosition): Promise<void>;
  onCancel(): void;
};

export function Editor({ from, onDone, onCancel, ...frame }: Props) {
  const words = study().editor;
  const [board, setBoard] = useState(from.board);
  const [mover, setMover] = useState(from.to_move);
  const [captured, setCaptured] = useState(Math.min(from.captured, GOATS_TO_CAPTURE - 1));
  const [piece, setPiece] = useState("G");
  const [problem, setProblem] = useState("");
  const inHand = Math.max(0, GOATS - captured - POINTS.having(board, "G").length);
  const tooMany = POINTS.having(board, "G").length + captured > GOATS;

  function put(point: string): void {
    const put = POINTS.read(board, point) === piece ? "." : piece;
    setBoard(POINTS.names.map((name, index) => (name === point ? put : board[index])).join(""));
    setProblem("");
  }

  function done(): void {
    if (tooMany) setProblem(study().problems.too_many_goats);
    else onDone({ board, to_move: mover, in_hand: inHand }).catch((error) => setProblem(problemText(error)));
  }

  function reset(): void {
    setBoard(OPENING.board);
    setMover(OPENING.to_move);
    setCaptured(0);
  }

  const describe = (point: string) => ({
    state: play().point[animalAt(board, point) ?? "empty"],
    invites: "tap" as const,
  });
  const { sides } = play();
  return (
    <Desk
      {...frame}
      above={
        <Segments
          label={words.piece}
          options={[
            { value: "G", label: sides.goats },
            { value: "T", label: sides.tigers },
          ]}
          value={piece}
          onChange={setPiece}
        />
      }
      board={
        <div class="board-area">
          <div class="coach-board">
            <Plate
              board={board}
              grid={<Grid label={play().board} coordinates={POINTS} describe={describe} onTap={put} />}
            />
            <p class="coach-key">{play().inHand(inHand)}</p>
          </div>
        </div>
      }
    >
      <div class="study-pair">
        <Segments<Side>
          label={words.toMove}
          options={(["goats", "tigers"] as const).map((value) => ({ value, label: sides[value] }))}
          value={mover}
          onChange={setMover}
        />
        <Segments
          label={words.captured}
          options={words.counts.map((label, value) => ({ value, label }))}
          value={captured}
          onChange={setCaptured}
        />
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="button-row">
        <button type="button" class="button quiet" onClick={reset}>
          {words.reset}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          {t().common.cancel}
        </button>
        <button type="button" class="button primary" onClick={done}>
          {words.done}
        </button>
      </div>
    </Desk>
  );
}
