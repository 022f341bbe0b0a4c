import type { Game, Play, Table } from "../../games/game";
import type { Command, Session } from "../../session/session";
import type { Refusal, State } from "../../wire";

/** What every part of the playing screen is given. */
export interface Sitting {
  session: Session;
  state: State;
  table: Table;
  game: Game;
  play: Play;
  /** Sends a command, and puts a refusal into words. */
  send(command: Command): Promise<Refusal | null>;
  tell(text: string): void;
}
