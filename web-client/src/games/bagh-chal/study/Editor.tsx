import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { useBackToClose } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { Segments } from "../../../ui/Segments";
import type { BaghChalPosition, BaghChalView, Side } from "../../../wire";
import { Desk } from "../../board/Desk";
import { Grid } from "../../board/Grid";
import { Plate } from "../Plate";
import { animalAt, GOATS, GOATS_TO_CAPTURE, POINTS } from "../points";
import { problemText } from "./problemText";
import { OPENING } from "./study";

type Props = Pick<ComponentProps<typeof Desk>, "title" | "subtitle" | "back"> & {
  from: BaghChalView;
  /** Rejects if the engine refuses the position. */
  onDone(position: BaghChalPosition): Promise<void>;
  onCancel(): void;
};

export function Editor({ from, onDone, onCancel, ...frame }: Props) {
  const [board, setBoard] = useState(from.board);
  const [mover, setMover] = useState(from.to_move);
  const capturedAtFirst = Math.min(from.captured, GOATS_TO_CAPTURE - 1);
  const [captured, setCaptured] = useState(capturedAtFirst);
  const [piece, setPiece] = useState("G");
  const [problem, setProblem] = useState("");
  const inHand = Math.max(0, GOATS - captured - POINTS.having(board, "G").length);
  const tooMany = POINTS.having(board, "G").length + captured > GOATS;

  useBackToClose(onCancel);

  function put(point: string): void {
    const put = POINTS.read(board, point) === piece ? "." : piece;
    setBoard(POINTS.names.map((name, index) => (name === point ? put : board[index])).join(""));
    setProblem("");
  }

  function done(): void {
    if (board === from.board && mover === from.to_move && captured === capturedAtFirst) onCancel();
    else if (tooMany) setProblem(t("bagh-study-problems-too_many_goats"));
    else onDone({ board, to_move: mover, in_hand: inHand }).catch((error) => setProblem(problemText(error)));
  }

  function reset(): void {
    setBoard(OPENING.board);
    setMover(OPENING.to_move);
    setCaptured(0);
  }

  const describe = (point: string) => ({
    state: t(`bagh-point-${animalAt(board, point) ?? "empty"}`),
    invites: "tap" as const,
  });
  return (
    <Desk
      {...frame}
      above={
        <Segments
          label={t("bagh-study-editor-piece")}
          options={[
            { value: "G", label: t("bagh-sides-goats") },
            { value: "T", label: t("bagh-sides-tigers") },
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
              grid={<Grid label={t("bagh-board")} coordinates={POINTS} describe={describe} onTap={put} />}
            />
            <p class="coach-key">{t("bagh-inHand", { count: inHand })}</p>
          </div>
        </div>
      }
    >
      <div class="study-pair">
        <Segments<Side>
          label={t("bagh-study-editor-toMove")}
          options={(["goats", "tigers"] as const).map((value) => ({ value, label: t(`bagh-sides-${value}`) }))}
          value={mover}
          onChange={setMover}
        />
        <Segments
          label={t("bagh-study-editor-captured")}
          options={t.lines("bagh-study-editor-counts").map((label, value) => ({ value, label }))}
          value={captured}
          onChange={setCaptured}
        />
      </div>
      <Problem>{problem}</Problem>
      <div class="button-row">
        <button type="button" class="button quiet" onClick={reset}>
          {t("bagh-study-editor-reset")}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          {t("common-cancel")}
        </button>
        <button type="button" class="button primary" onClick={done}>
          {t("bagh-study-editor-done")}
        </button>
      </div>
    </Desk>
  );
}
