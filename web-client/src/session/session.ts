import type { ReadonlySignal } from "@preact/signals";
import type { Health } from "../net/socket";
import type { ChatLine, Command, Hint, Id, Moves, Refusal, Replay, State } from "../wire";

export type { Command, Moves };

/**
 * One visit to a match, wherever it is kept. This is all that a screen knows of it. What fails to load rejects with
 * an error that `failureOf` reads.
 */
export interface Session {
  readonly id: Id;
  /** For a request about this seat. It may be the player's key, so it never goes into a link. */
  readonly token: string;
  /** Whether the server keeps this match, so that other devices can open it. */
  readonly portable: boolean;

  readonly state: ReadonlySignal<State | null>;
  /**
   * When `state` came, by `Date.now()`, which unlike `performance.now()` runs on while a device sleeps.
   * It is 0 while `state` is only what an earlier visit saw last.
   */
  readonly heardAt: number;
  readonly chat: ReadonlySignal<readonly ChatLine[]>;
  /** Puts older lines in front of `chat`. Its value is null once there are none. */
  readonly readOlderChat?: ReadonlySignal<(() => Promise<void>) | null>;
  /** The commands that were sent and have no answer yet, oldest first. */
  readonly pending: ReadonlySignal<readonly Command[]>;

  readonly health: ReadonlySignal<Health>;
  /** Whether the server has turned down the private link, or has freed the seat that the player had. */
  readonly refused: ReadonlySignal<"link" | "seat" | null>;
  /** Changes can't be stored just now. */
  readonly unstorable: ReadonlySignal<boolean>;

  /** Happens at most once. Resolves with null when `state` shows the command's effect, or with the refusal. */
  send(command: Command): Promise<Refusal | null>;

  moves(): Promise<Moves>;
  hint(): Promise<Hint>;
  replay(round: number): Promise<Replay>;
  /** `onQueued` hears how many other rounds the coach has to look at first. */
  review(round: number, onQueued?: (ahead: number) => void): Promise<unknown>;
  /** The finished rounds, as they are saved in a file. */
  record(): Promise<unknown>;
  /** The board as it stands, as SVG. Only a match on the device has this: the server draws its own at an address. */
  drawing?(): Promise<string>;
  /** The room in which anyone can open this match's replays. */
  publish(): Promise<Id>;

  close(): void;
}

export function hasSetPosition({ rules }: State): boolean {
  return "start" in rules && Boolean(rules.start);
}
