import {
  BAGH_CHAL,
  type BaghChalComment,
  type BaghChalPosition,
  type BaghChalReading,
  type BaghChalRules,
} from "../../../wire";
import { GOATS, POINTS } from "../points";

export const OPENING: BaghChalPosition = BAGH_CHAL.opening;

/** A view has more keys, which the engine would refuse. */
export function positionOf({ board, to_move, in_hand }: BaghChalPosition): BaghChalPosition {
  return { board, to_move, in_hand };
}

export function queryOf({ board, to_move, in_hand }: BaghChalPosition): Record<string, string> {
  return { board, to_move, in_hand: String(in_hand) };
}

/** Servers and proxies refuse a longer query, so a larger study goes in the address's fragment, which is never sent. */
const LONGEST_QUERY = 4_000;

/** A game as the engine reads and writes it. */
export type Transcript = Omit<BaghChalReading, "rounds">;

/** A comment, with the moves that it belongs to. It comes after them, or before the last if it opens a variation. */
interface Note extends BaghChalComment {
  moves: string[];
}

/** What is on the analysis board. All of it is in the board's address. */
export interface Study extends Pick<Transcript, "names" | "date" | "result" | "tags"> {
  start: BaghChalPosition;
  /** Each runs from the start, and none is the beginning of another. The first is the main line. */
  lines: string[][];
  /** One of `lines`. */
  current: string[];
  /** How many of its moves are on the board. */
  at: number;
  notes: Note[];
  /** The rule under which its moves are judged, if not `draw`. */
  repetition?: BaghChalRules["repetition"];
}

export function studyOf(start: BaghChalPosition, moves: string[] = [], at = 0): Study {
  return { start: positionOf(start), lines: [moves], current: moves, at, notes: [] };
}

/** How many moves two lines share before they part. */
export function shared(one: string[], other: string[]): number {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting < 0 ? one.length : parting;
}

export const beginsWith = (line: string[], moves: string[]): boolean => shared(moves, line) === moves.length;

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
  const notes = study.notes.filter(({ moves }) => !beginsWith(moves, doomed));
  const result = beginsWith(study.lines[0] ?? [], doomed) ? undefined : study.result;
  return reach(shortened.reduce(reach, { ...study, lines: [], notes, result }), before);
}

/** The result was that of the old main line, so it goes. */
export function promote(study: Study): Study {
  const lines = [study.current, ...study.lines.filter((line) => line !== study.current)];
  return { ...study, lines, result: undefined };
}

/** Opens at the end of the main line. */
export function studyFrom(game: Transcript): Study {
  const { start, moves: main, comments = [], variations = [], names, date, result, tags } = game;
  const lines = variations.map(({ at, moves }) => [...main.slice(0, at), ...moves]);
  const notes = [
    ...comments.map((comment) => ({ ...comment, moves: main.slice(0, comment.at) })),
    ...variations.flatMap(({ at, comments = [] }, index) =>
      comments.map((comment) => ({ ...comment, moves: lines[index]?.slice(0, Math.max(comment.at, at + 1)) ?? [] })),
    ),
  ];
  return reach(lines.reduce(reach, { ...studyOf(start, main), notes, names, date, result, tags }), main);
}

/** The whole study as one game. A note goes to the first line that has its moves. */
export function transcriptOf({ start, lines, notes, names, date, result, tags }: Study): Transcript {
  const comments = lines.map((): BaghChalComment[] => []);
  for (const { moves, at, text } of notes)
    comments[lines.findIndex((line) => beginsWith(line, moves))]?.push({ at, text });
  const [main = [], ...others] = lines;
  const variations = others.map((line, index) => {
    const at = shared(line, main);
    return { at, moves: line.slice(at), comments: comments[index + 1] };
  });
  return { start, moves: main, comments: comments[0], variations, names, date, result, tags };
}

/** A variation is written as the number of moves that it shares with the main line, and then its own. */
export function addressOf(study: Study): string {
  const { start, moves, comments, variations = [], names, date, result, tags = [] } = transcriptOf(study);
  const isOpening = start.board === OPENING.board && start.to_move === "goats" && start.in_hand === OPENING.in_hand;
  const query = new URLSearchParams(isOpening ? {} : queryOf(start));
  for (const [key, value] of Object.entries({ ...names, date, result, moves: moves.join() })) {
    if (value) query.set(key, value);
  }
  for (const { at, moves } of variations) query.append("or", [at, ...moves].join());
  for (const [line, notes = []] of [comments, ...variations.map(({ comments }) => comments)].entries()) {
    for (const { at, text } of notes) query.append("note", [line, at, text].join());
  }
  for (const { name, value } of tags) query.append("tag", [name, value].join());
  if (study.repetition === "forbid") query.set("repetition", study.repetition);
  if (study.current !== moves) query.set("line", String(study.lines.indexOf(study.current)));
  // It comes last, where punctuation that a chat app sticks to the link does no harm.
  query.set("at", String(study.at));
  const written = String(query).replaceAll("%2C", ",");
  return `bagh-chal/analysis${written.length > LONGEST_QUERY ? "#" : "?"}${written}`;
}

/** Takes the address at its word: the engine has yet to check the position and the moves. */
export function studyIn(query: URLSearchParams): Study {
  const count = (key: string) => Number(query.get(key)?.match(/^\d+/)?.[0]);
  const list = (text: string | null) => text?.toLowerCase().split(",").filter(Boolean) ?? [];
  const fields = (key: string) => query.getAll(key).map((text) => text.split(","));
  const notes = fields("note");
  const commentsOf = (index: number) =>
    notes.flatMap(([line, at, ...text]) => (Number(line) === index ? { at: Number(at), text: text.join() } : []));
  const board = query.get("board")?.toUpperCase();
  const to_move = query.get("to_move") === "tigers" ? "tigers" : "goats";
  // Without `in_hand` no goat has been captured, as in a diagram's address.
  const unplaced = Math.max(0, GOATS - POINTS.having(board ?? "", "G").length);
  const in_hand = query.has("in_hand") ? count("in_hand") || 0 : unplaced;
  const [goats, tigers] = [query.get("goats") ?? "", query.get("tigers") ?? ""];
  const tags = fields("tag").map(([name = "", ...value]) => ({ name, value: value.join() }));
  const study = studyFrom({
    start: board ? { board, to_move, in_hand } : OPENING,
    moves: list(query.get("moves")),
    comments: commentsOf(0),
    variations: query
      .getAll("or")
      .map(list)
      .map(([at, ...moves], index) => ({ at: Number(at), moves, comments: commentsOf(index + 1) })),
    names: goats || tigers ? { goats, tigers } : undefined,
    date: query.get("date") ?? undefined,
    result: (["goats", "tigers", "draw"] as const).find((result) => result === query.get("result")),
    tags: tags.length > 0 ? tags : undefined,
  });
  const current = study.lines[count("line") || 0] ?? study.current;
  const at = Number.isNaN(count("at")) ? current.length : Math.min(count("at"), current.length);
  return { ...study, current, at, repetition: query.get("repetition") === "forbid" ? "forbid" : undefined };
}
