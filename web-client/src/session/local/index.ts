import { batch, signal } from "@preact/signals";
import { failureOf, Refused } from "../../net/api";
import type { Health } from "../../net/socket";
import type { Refusal, State } from "../../wire";
import type { Command, Session } from "../session";
import type { LocalMatch } from "./match";

/** A match on this device. It hands each call to `LocalMatch`, which a first visit does not download. */
export class LocalSession implements Session {
  readonly token = "";
  readonly portable = false;
  readonly state = signal<State | null>(null);
  readonly chat = signal([]);
  readonly pending = signal<Command[]>([]);
  readonly health = signal<Health>("opening");
  readonly refused = signal(null);
  readonly unstorable = signal(false);
  heardAt = 0;
  private readonly match: Promise<LocalMatch>;

  constructor(readonly id: string) {
    this.match = import("./match").then(({ LocalMatch }) => new LocalMatch(id, this));
    this.match.catch((error) => this.fail(error));
  }

  async send(command: Command): Promise<Refusal | null> {
    this.pending.value = [...this.pending.peek(), command];
    try {
      await (await this.match).commit(command);
      return null;
    } catch (error) {
      return error instanceof Refused ? error.refusal : { code: "bad_request", message: String(error) };
    } finally {
      this.pending.value = this.pending.peek().filter((other) => other !== command);
    }
  }

  moves = async () => (await this.match).call("moves", null);
  hint = async () => (await this.match).call("hint", null);
  replay = async (round: number) => (await this.match).call("replay", round);
  review = async (round: number) => (await this.match).review(round);
  drawing = async () => (await this.match).call("picture", null);
  publish = async () => (await this.match).upload();

  async record(): Promise<unknown> {
    return (await this.match).call("record", null);
  }

  close(): void {
    this.match.then((match) => match.close()).catch(() => {});
  }

  show(state: State, isUnstored: boolean): void {
    this.heardAt = Date.now();
    batch(() => {
      this.state.value = state;
      this.unstorable.value = isUnstored;
      this.health.value = "up";
    });
  }

  fail(error: unknown): void {
    this.health.value = failureOf(error).code === "not_found" ? "gone" : "down";
  }
}
