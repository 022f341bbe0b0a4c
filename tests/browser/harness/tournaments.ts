import type { Entered, TournamentCreated, TournamentView } from "../../../web-client/src/wire";
import { command, post, type Ticket } from "./rooms";
import type { Server } from "./server";

/** A tournament whose players are played by the test, with no browser. */
export class Tournament {
  readonly tokens: string[] = [];

  private constructor(
    readonly server: Server,
    readonly created: TournamentCreated,
  ) {}

  static async of(server: Server, names: string[], settings: object): Promise<Tournament> {
    const created = await post<TournamentCreated>(server, "tournaments", { game: "bagh_chal", ...settings });
    const tournament = new Tournament(server, created);
    for (const name of names)
      tournament.tokens.push((await tournament.order<Entered>("join", { name, token: undefined })).token);
    return tournament;
  }

  order<Answer = TournamentView>(route: string, fields = {}): Promise<Answer> {
    const { tournament, token } = this.created;
    return post<Answer>(this.server, `tournaments/${tournament}/${route}`, { token, ...fields });
  }

  /** Starts it if need be, and gives both seats of each game in play. */
  async tables(): Promise<Ticket[][]> {
    const { games } = await this.order("start");
    return games.flatMap(({ room, players, over }) =>
      room && !over
        ? [players.map((player) => ({ server: this.server, room, token: this.tokens[player] ?? null }))]
        : [],
    );
  }

  async playRound(): Promise<void> {
    for (const [, second] of await this.tables()) if (second) await command(second, { type: "resign" });
  }
}
