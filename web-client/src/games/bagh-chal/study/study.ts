import type { BaghChalPosition, BaghChalTranscript } from "../../../wire";

export const OPENING: BaghChalPosition = { board: "T...T...............T...T", to_move: "goats", in_hand: 20 };

/** A view has more keys, which the engine would refuse. */
export function positionOf({ board, to_move, in_hand }: BaghChalPosition): BaghChalPosition {
  return { board, to_move, in_hand };
}

export function queryOf({ board, to_move, in_hand }: BaghChalPosition): Record<string, string> {
  return { board, to_move, in_hand: String(in_hand) };
}

/** What is on the analysis board. All of it is in the board's address. */
export interface Study {
  start: BaghChalPosition;
  /** Each runs from the start, and none is the beginning of another. The first is the main line. */
  lines: string[][];
  /** One of `lines`. */
  current: string[];
  /** How many of its moves are on the board. */
  at: number;
  names?: BaghChalTranscript["names"];
}

export function studyOf(start: BaghChalPosition, moves: string[] = [], at = 0): Study {
  return { start: positionOf(start), lines: [moves], current: moves, at };
}

/** How many moves two lines share before they part. */
export function shared(one: string[], other: string[]): number {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting < 0 ? one.length : parting;
}

const beginsWith = (line: string[], moves: string[]) => shared(moves, line) === moves.length;

/** Goes to the position after `moves`, and adds them if no line has them yet. */
export function reach(study: Study, moves: string[]): Study {
  const at = moves.length;
  const known = study.lines.find((line) => beginsWith(line, moves));
  if (known) return { ...study, current: known, at };
  const lines = study.lines.map((line) => (beginsWith(moves, line) ? moves : line));
  return { ...study, lines: lines.includes(moves) ? lines : [...lines, moves], current: moves, at };
}

/** Removes the move on the board, and all that follows from it. */
export function cut(study: Study): Study {
  const doomed = study.current.slice(0, study.at);
  const before = doomed.slice(0, -1);
  const shortened = study.lines.map((line) => (beginsWith(line, doomed) ? before : line));
  return reach(shortened.reduce(reach, { ...study, lines: [] }), before);
}

export function promote(study: Study): Study {
  return { ...study, lines: [study.current, ...study.lines.filter((line) => line !== study.current)] };
}

/** A variation is written as the number of moves that it shares with the main line, and then its own. */
export function addressOf({ start, lines, current, at, names }: Study): string {
  const [main = [], ...variations] = lines;
  const isOpening = start.board === OPENING.board && start.to_move === "goats" && start.in_hand === OPENING.in_hand;
  const query = new URLSearchParams({ ...names, ...(isOpening ? {} : queryOf(start)) });
  if (main.length > 0) query.set("moves", main.join());
  for (const line of variations) query.append("or", [shared(line, main), ...line.slice(shared(line, main))].join());
  if (current !== main) query.set("line", String(lines.indexOf(current)));
  // It comes last, where punctuation that a chat app sticks to the link does no harm.
  query.set("at", String(at));
  return `bagh-chal/analysis?${String(query).replaceAll("%2C", ",")}`;
}

/** Takes the address at its word: the engine has yet to check the position and the moves. */
export function studyIn(query: URLSearchParams): Study {
  const count = (key: string) => Number(query.get(key)?.match(/^\d+/)?.[0]);
  const list = (text: string | null) => text?.toLowerCase().split(",").filter(Boolean) ?? [];
  const board = query.get("board")?.toUpperCase();
  const to_move = query.get("to_move") === "tigers" ? "tigers" : "goats";
  const main = list(query.get("moves"));
  const variations = query.getAll("or").map(list);
  const study = variations
    .map(([from, ...moves]) => [...main.slice(0, Number(from)), ...moves])
    .reduce(reach, studyOf(board ? { board, to_move, in_hand: count("in_hand") || 0 } : OPENING, main));
  const current = study.lines[count("line") || 0] ?? study.current;
  const at = Number.isNaN(count("at")) ? current.length : Math.min(count("at"), current.length);
  const [goats, tigers] = [query.get("goats"), query.get("tigers")];
  return { ...study, current, at, names: goats && tigers ? { goats, tigers } : undefined };
}
