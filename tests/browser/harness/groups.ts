import type { Challenged, GroupCreated, GroupView, Membership } from "../../../web-client/src/wire";
import { command, playMoves, post, type Ticket } from "./rooms";
import type { Server } from "./server";

/** A group whose members are played by the test, with no browser. */
export class Group {
  readonly tokens: string[] = [];

  private constructor(
    readonly server: Server,
    readonly created: GroupCreated,
  ) {}

  static async of(server: Server, names: string[]): Promise<Group> {
    const group = new Group(server, await post<GroupCreated>(server, "groups", { title: "Hill School" }));
    for (const name of names) group.tokens.push((await group.order<Membership>("add", { name })).token);
    return group;
  }

  order<Answer = GroupView>(route: string, fields = {}): Promise<Answer> {
    const { group, token } = this.created;
    return post<Answer>(this.server, `groups/${group}/${route}`, { token, ...fields });
  }

  async challenge(from: number, to: number): Promise<Ticket> {
    const token = this.tokens[from] ?? null;
    const { room } = await this.order<Challenged>("challenge", { token, to, game: "bagh_chal", first: "host" });
    return { server: this.server, room, token };
  }

  async accept(challenge: Ticket, member: number): Promise<Ticket> {
    const token = this.tokens[member] ?? null;
    await post(this.server, `rooms/${challenge.room}/join`, { token });
    return { ...challenge, token };
  }

  async play(winner: number, loser: number): Promise<void> {
    const host = await this.challenge(winner, loser);
    const guest = await this.accept(host, loser);
    await playMoves([host, guest], ["c3", "a1-a2"]);
    await command(guest, { type: "resign" });
  }
}
