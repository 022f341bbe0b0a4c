import { t } from "../../../i18n";
import type { BaghChalAnalysis, Side } from "../../../wire";
import { spotOf } from "../../board/coordinates";
import { STEP } from "../Plate";
import { readMove } from "../points";

/** What a move leads to for the side that makes it. */
const RESULTS = ["win", "draw", "loss"] as const;
type Result = (typeof RESULTS)[number];

const SIGNS: Record<Result, string> = {
  win: "M-6 0l4 5 8-10",
  draw: "M-6-3.5H6M-6 3.5H6",
  loss: "M-5-5 5 5M5-5-5 5",
};

/** A step's badge lies on its line, this far short of where it ends, so that several can reach one point. */
const SHORT_OF_TARGET = 34;

interface Props {
  analysis: BaghChalAnalysis;
  mover: Side;
}

function resultOf(value: BaghChalAnalysis["value"], mover: Side): Result {
  return value === "draw" ? "draw" : value === mover ? "win" : "loss";
}

function Badge({ result, transform }: { result: Result; transform?: string }) {
  return (
    <g class={`badge badge-${result}`} transform={transform}>
      <circle r="13" />
      <path d={SIGNS[result]} />
    </g>
  );
}

function placeOf(move: string): string {
  const { from, to } = readMove(move);
  const [start, end] = [spotOf(from ?? to), spotOf(to)];
  const back = from ? SHORT_OF_TARGET / Math.hypot(end.x - start.x, end.y - start.y) : 0;
  const [x, y] = [end.x * STEP - (end.x - start.x) * back, end.y * STEP - (end.y - start.y) * back];
  return `translate(${x} ${y}) scale(${from ? 1.05 : 1.3})`;
}

/** For the board. Once a piece is chosen, only its moves are marked. */
export function ValueMarks({ analysis, mover, chosen }: Props & { chosen: string | null }) {
  return analysis.moves
    .filter(({ move }) => !chosen || readMove(move).from === chosen)
    .map(({ move, value }) => <Badge key={move} result={resultOf(value, mover)} transform={placeOf(move)} />);
}

/** The same in words, which is also the key to the marks. */
export function ValueList({ analysis, mover, onPlay }: Props & { onPlay(move: string): void }) {
  return RESULTS.map((result) => {
    const moves = analysis.moves.filter(({ value }) => resultOf(value, mover) === result);
    return (
      moves.length > 0 && (
        <fieldset key={result} class="study-values">
          <legend>
            <svg viewBox="-15 -15 30 30" aria-hidden="true">
              <Badge result={result} />
            </svg>
            {t(`bagh-study-results-${result}`)}
          </legend>
          {moves.map(({ move }) => (
            <button key={move} type="button" onClick={() => onPlay(move)}>
              {move}
            </button>
          ))}
        </fieldset>
      )
    );
  });
}
