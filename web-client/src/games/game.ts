import type { ComponentType, FunctionComponent } from "preact";
import type { Sound } from "../platform/sounds";
import type { Lazy } from "../ui/useLoaded";
import type { BySeat, Frame, Hint, Level, Moves, Outcome, Phase, Refusal, Seat, State } from "../wire";
import type { Course, Exercise, Puzzles } from "./learning";

/** The `rules` of some game. */
export type RuleSet = Record<string, unknown>;

/** A game's own shapes on the wire. */
export interface Shapes {
  rules: RuleSet;
  view: unknown;
  action: unknown;
  review: unknown;
  /** What a lesson's step or a puzzle puts on the board. */
  task: unknown;
}

/** All that the screens know of a game. This part loads with the home page, so it stays small. */
export interface Game<S extends Shapes = Shapes> {
  id: State["game"];
  /** Its page's address, as in `sea-battle`. Also the name of its folder. */
  path: string;
  /** The URL of its folder's `picture.svg`: 1200×630, self-contained, no text. Link previews are made from it. */
  picture: string;
  name(): string;
  /** One sentence, for the home page and link previews. */
  tagline(): string;
  defaults: S["rules"];
  /** Those of the `defaults` that make a difference under these rules. `RuleChoices` offers them, and `RuleTerms` quotes them. */
  settings(rules: S["rules"]): { [Key in keyof S["rules"]]?: Choice<S["rules"][Key]> };
  /** For a game with rules beyond its `defaults`. A preset's value has only such rules, and the first has none. */
  house?: { name(): string; presets(): Choice<Partial<S["rules"]>>; part: Lazy<HouseRules<S>> };
  rounds: readonly number[];
  /** Whether players may agree on a draw or a takeback. */
  negotiable: boolean;
  /** The strengths that have a name. The expert's is the highest. */
  ladder: Record<Level, number>;
  /** The names of the side that moves first and of the other, where they differ. Each has its own place on the ladder. */
  sides?(): [string, string];
  /** Who moves first in round 1. `names` are for one device. */
  first(names: BySeat<string> | null): Choice<"host" | "guest" | "random">;
  play: Lazy<Play<S>>;
  /** The board as a square picture of about 56 px, for a list of games. */
  miniature: Lazy<ComponentType<MiniatureProps<S["view"]>>>;
  /** The article of the rules page, from `<h2>` down. The screen gives the `<h1>` and styles the prose. */
  rulesPage: Lazy<ComponentType<{ game: Game }>>;
  coach: Lazy<Coach<S>>;
  course: Lazy<Course<S["task"]>>;
  puzzles: Lazy<Puzzles<S["task"]>>;
  practice: Lazy<Practice<S>>;
  /** The screen of a game that has an analysis board. */
  analysis?: Lazy<FunctionComponent>;
}

export interface MiniatureProps<View> {
  view: View;
  /** Null where two share the device, so that no secret is drawn. */
  you: Seat | null;
}

interface Choice<Value> {
  label: string;
  /** The `hint` of the chosen option shows beneath the options. */
  options: { value: Value; label: string; hint?: string }[];
}

export interface HouseRules<S extends Shapes = Shapes> {
  /** The body of a dialog. */
  Editor: ComponentType<EditorProps<S>>;
  /** The rows of a `dl.terms` for what differs from the usual game. */
  Terms: ComponentType<{ rules: S["rules"] }>;
}

export interface EditorProps<S extends Shapes = Shapes> {
  rules: S["rules"];
  onDone(rules: S["rules"]): void;
}

/** One moment of a round, live or replayed, as one viewer sees it. */
export interface Table<S extends Shapes = Shapes> {
  rules: S["rules"];
  view: S["view"];
  /** `playing` in a replay, until its last frame. */
  status: Phase;
  /** Rises with each move or takeback. In a replay, the frame's index. */
  turn: number;
  first: Seat;
  awaiting: Seat[];
  /** How this round ended, once it has. */
  outcome: Outcome | null;
  /** Whose side the board is seen from: null for a spectator; on one device, the player who holds it. */
  viewer: Seat | null;
  /** The seat that words may call "you": null for a spectator and on one device, where names are used. */
  you: Seat | null;
  /** Never empty, and never alike. A viewer who gave no name is "You". The seats' colours are `var(--seat-0)` and `var(--seat-1)`. */
  names: BySeat<string>;
}

/** A game in play. */
export interface Play<S extends Shapes = Shapes> {
  /**
   * Drawn in a `Stage`, which it must fit with a main board of 150 px or more. That is about 344×440 on a small phone,
   * 344×340 under an invitation, 900×770 on a desktop, and at the least 254×288 or 280×220.
   * It stays mounted from round to round. It has no live region: it speaks through `tell`.
   */
  Board: ComponentType<BoardProps<S>>;
  /** For a game that opens with a secret set-up, which on one device happens behind a curtain. */
  setUp?: {
    underway(view: S["view"]): boolean;
    /** The status line of a player who is setting up: "Place your ships". */
    prompt(): string;
    /** The status line of anyone else: "Asha is placing ships". */
    waitingFor(name: string): string;
  };
  /** On one device the next player's board takes the place of the last one's, so `viewer` changes only when they ask. */
  swapsBoards: boolean;
  /** Stands among the actions of someone who plays a bot: a hint, for instance. Its buttons are `button quiet`. */
  Help?: ComponentType<HelpProps<S>>;
  /** What a seat plays in this round, where the seats differ: "Goats", with their picture and their colour. */
  side?(table: Table<S>, seat: Seat): { name: string; picture: string; colour: "warm" | "cool" };
  /** How near a seat is to winning the round: ships sunk, goats captured. */
  progress(table: Table<S>, seat: Seat): { done: number; of: number; label: string };
  /** Up to three telling figures of a finished round, for its result. */
  figures(table: Table<S>): { label: string; values: BySeat<string> }[];
  /**
   * The one move that led from `before` to `now`, or null if there was none. Without `before`, what there is to say
   * at the start of a round. Never says whose turn it is or who won, as the status line does that.
   */
  narrate(now: Table<S>, before: Table<S> | null): Happening | null;
  /** The move by which `mover` made this view, as short as can be, for a list of moves. */
  brief(view: S["view"], mover: Seat): Brief;
  /** An earlier position, as a spectator saw it, with what `viewer` knows of their own side put in. */
  recall?(past: S["view"], present: S["view"], viewer: Seat): S["view"];
  /** A sentence on why the round ended, for the game's own reasons; null for any other, such as resignation. */
  ending(table: Table<S>, outcome: Outcome): string | null;
  /** Words for the `rule` of an `illegal_move`, or null for an unknown one. */
  refusal(rule: string): string | null;
  /** The whole board in a few sentences, for a screen reader. */
  summary(table: Table<S>): string;
  /** The address of the analysis board with a whole round on it, at the move of `table`. */
  analyse?(table: Table<S>, frames: Frame<S["view"]>[]): string;
  /** A move typed as text, or null if it can't be read. `example` shows how: "B7". */
  typed: { example: string; parse(text: string, table: Table<S>): S["action"] | null };
}

export interface BoardProps<S extends Shapes = Shapes> {
  table: Table<S>;
  /** Whether taps count. When they don't, the board still takes focus and arrow keys. */
  active: boolean;
  /**
   * Resolves once the server has answered, however many reconnections that takes: with null when `table` already
   * shows the move, else with the refusal, which the screen has put into words. While one action is pending, another
   * is sent after it, and is refused quietly as `stale` if the turn has moved on.
   */
  act(action: S["action"]): Promise<Refusal | null>;
  /** Shows and announces a hint, in the place of what just happened. */
  tell(text: string): void;
}

export interface HelpProps<S extends Shapes = Shapes> extends Omit<BoardProps<S>, "act"> {
  /** Fetches the round so far. */
  moves(): Promise<Moves>;
  /** Fetches the coach's advice for this turn. */
  hint(): Promise<Hint>;
  /** To be called when a hint is shown. */
  onHinted(): void;
}

/** For a board that is only looked at. */
export const IDLE = { active: false, act: async () => null, tell() {} };

export interface Happening {
  text: string;
  sound?: Sound;
}

export interface Brief {
  /** "B7 hit", "a1×c1". */
  text: string;
  /** 1 for a hit, and 2 for a sinking or a capture. */
  weight: 0 | 1 | 2;
}

/** Reads an address of the analysis board for an embed. A game that has that board exports one from `study/embed.ts`. */
export type StudyReader = (query: URLSearchParams) => Promise<{
  title?: string;
  /** The start, and the position after each move. */
  steps: { table: Table; status: [string, string] }[];
  /** The step to open on. */
  at: number;
  addressAt(step: number): string;
}>;

/** A finished round's review, shown in the replay. */
export interface Coach<S extends Shapes = Shapes> {
  /** The frame to open on. */
  opening(review: S["review"], viewer: Seat | null): number;
  /** Stands in for `Play.Board`, in the same container, to draw the notes on it. */
  Board: ComponentType<CoachProps<S>>;
  /** Its word on the move in view, in two lines at most. It stands with the move's account, always in sight. */
  Remark: ComponentType<CoachProps<S>>;
  /** Beside the board or beneath it, about 340 px wide and of any height. Headings start at `<h2>`. */
  Notes: ComponentType<CoachProps<S>>;
}

export interface CoachProps<S extends Shapes = Shapes> {
  review: S["review"];
  /** Frame 0 is the position before the first move, and frame `n` the one after move `n`. */
  frames: Frame<S["view"]>[];
  /** The frame in view, whose index is `table.turn`. */
  table: Table<S>;
  seek(frame: number): void;
}

/** What a player's practice takes from the review of one of their rounds. */
export interface Practice<S extends Shapes = Shapes> {
  /** A percentage, or null if the round was too short to tell. */
  accuracy(review: S["review"], seat: Seat): number | null;
  /** For a game in which one move can certainly decide a round. */
  mistakes?: {
    /** Each is stored as JSON of up to 900 bytes, which later releases must read. */
    foundIn(review: S["review"], seat: Seat): unknown[];
    exercise(mistake: unknown): Exercise<S["task"]>;
  };
}

/** Forgets a game's shapes so that it can be listed. The screens only ever hand it values from its own rooms. */
export function listed<S extends Shapes>(game: Game<S>): Game {
  return game as unknown as Game;
}
