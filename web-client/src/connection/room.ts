import { signal } from "@preact/signals";
import type { ChatLine, Offer, Refusal, Seat, ServerMessage, State } from "../wire";
import { Line } from "./line";
import { isOutdated } from "./upgrade";

/** `round`, `turn` and `seat` repeat what the player saw, so the server refuses a command that comes twice. */
export type Command =
  | { type: "act"; round: number; turn: number; seat: Seat | null; action: unknown }
  | { type: "resign"; round: number; seat: Seat | null }
  | { type: "offer"; round: number; turn: number; offer: Offer }
  | { type: "decline" }
  | { type: "leave" }
  | { type: "chat"; text: string };

interface Pending {
  command: Command;
  /** The `seq` that the player saw. */
  after: number;
  /** The `seq` that the server gave it. It is settled once a state shows that much. */
  stored?: number;
  settle(refusal: Refusal | null): void;
}

/** One visit to a room: its latest state, its chat, and commands that outlast a lost connection. */
export class Room {
  readonly state = signal<State | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly tokenRefused = signal(false);
  /** The server could not store the last command. */
  readonly unstorable = signal(false);
  readonly line: Line;
  /** When `state` came, by `Date.now()`, which unlike `performance.now()` runs on while a device sleeps. */
  heardAt = 0;
  private readonly pending = new Map<string, Pending>();
  private commands = 0;
  private wasUp = false;

  constructor(
    readonly id: string,
    readonly token: string | null,
  ) {
    this.line = new Line(id, token, { message: (message) => this.hear(message), up: () => this.resume() });
  }

  /** Resolves with null once `state` shows the command's effect, or with the refusal. */
  send(command: Command): Promise<Refusal | null> {
    const id = String(++this.commands);
    return new Promise((resolve) => {
      const settle = (refusal: Refusal | null) => {
        this.pending.delete(id);
        resolve(refusal);
      };
      this.pending.set(id, { command, after: this.state.peek()?.seq ?? 0, settle });
      if (this.line.health.peek() === "up") this.line.send({ id, ...command });
    });
  }

  private hear(message: ServerMessage): void {
    switch (message.type) {
      case "state":
        if (message.seq !== this.state.value?.seq) this.unstorable.value = false;
        this.heardAt = Date.now();
        this.state.value = message;
        break;
      case "chat":
        if (message.seq > (this.chat.value.at(-1)?.seq ?? -1)) this.chat.value = [...this.chat.value, message];
        break;
      case "ok": {
        const pending = this.pending.get(message.id);
        if (pending) pending.stored = message.seq;
        break;
      }
      case "error":
        if (message.code === "bad_token") this.tokenRefused.value = true;
        if (message.code === "unavailable") this.unstorable.value = true;
        this.pending.get(message.id ?? "")?.settle(message);
        break;
    }
    for (const { stored, settle } of this.pending.values()) {
      if (stored !== undefined && stored <= (this.state.value?.seq ?? -1)) settle(null);
    }
  }

  private resume(): void {
    for (const [id, pending] of this.pending) {
      if (this.wasSaid(pending)) pending.settle(null);
      else this.line.send({ id, ...pending.command });
    }
    if (this.wasUp) void isOutdated().then((outdated) => outdated && location.reload());
    this.wasUp = true;
  }

  /** The server can't tell a chat line that is sent again from one that is said again. */
  private wasSaid({ command, after }: Pending): boolean {
    if (command.type !== "chat") return false;
    const you = this.state.value?.you;
    return this.chat.value.some(({ seq, seat, text }) => seq > after && seat === you && text === command.text);
  }
}
