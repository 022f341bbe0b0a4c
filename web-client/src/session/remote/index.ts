import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { api } from "../../connection/api";
import { isOutdated } from "../../connection/upgrade";
import type { ChatLine, Refusal, ServerMessage, State } from "../../wire";
import type { Command, Health, Session } from "../session";
import { Line } from "./line";

interface Sent {
  id: string;
  command: Command;
  /** The `seq` that the player saw. */
  after: number;
  /** The `seq` that the server gave it. It is settled once a state shows that much. */
  stored?: number;
  resolve(refusal: Refusal | null): void;
}

/** A room on the server, with commands that outlast a lost connection. */
export class RemoteSession implements Session {
  readonly portable = true;
  readonly state = signal<State | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly tokenRefused = signal(false);
  readonly unstorable = signal(false);
  readonly health: ReadonlySignal<Health>;
  heardAt = 0;
  private readonly unanswered = signal<Sent[]>([]);
  readonly pending = computed(() => this.unanswered.value.map(({ command }) => command));
  private readonly line: Line<ServerMessage>;
  private commands = 0;
  private wasUp = false;

  constructor(
    readonly id: string,
    readonly token: string | null,
  ) {
    this.line = new Line<ServerMessage>(`rooms/${id}`, token, {
      message: (message) => batch(() => this.hear(message)),
      up: () => this.resume(),
    });
    this.health = this.line.health;
  }

  send(command: Command): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const sent = { id: String(++this.commands), command, after: this.state.peek()?.seq ?? 0, resolve };
      this.unanswered.value = [...this.unanswered.peek(), sent];
      if (this.health.peek() === "up") this.transmit(sent);
    });
  }

  moves = () => api.moves(this.id);
  replay = (round: number) => api.replay(this.id, round);
  review = (round: number) => api.review(this.id, round);
  recordUrl = async () => `api/rooms/${this.id}/record`;
  publish = async () => this.id;
  close = () => this.line.close();

  private transmit({ id, command }: Sent): void {
    this.line.send({ id, ...command });
  }

  private settle(sent: Sent, refusal: Refusal | null): void {
    this.unanswered.value = this.unanswered.value.filter((other) => other !== sent);
    sent.resolve(refusal);
  }

  private hear(message: ServerMessage): void {
    const answered = "id" in message ? this.unanswered.value.find(({ id }) => id === message.id) : undefined;
    switch (message.type) {
      case "state":
        if (message.seq !== this.state.value?.seq) this.unstorable.value = false;
        this.heardAt = Date.now();
        this.state.value = message;
        break;
      case "chat":
        if (message.seq > (this.chat.value.at(-1)?.seq ?? -1)) this.chat.value = [...this.chat.value, message];
        break;
      case "ok":
        if (answered) answered.stored = message.seq;
        break;
      case "error":
        if (message.code === "bad_token") this.tokenRefused.value = true;
        if (message.code === "unavailable") this.unstorable.value = true;
        if (answered) this.settle(answered, message);
        break;
    }
    for (const sent of this.unanswered.value) {
      if (sent.stored !== undefined && sent.stored <= (this.state.value?.seq ?? -1)) this.settle(sent, null);
    }
  }

  private resume(): void {
    for (const sent of this.unanswered.value) {
      if (this.wasSaid(sent)) this.settle(sent, null);
      else this.transmit(sent);
    }
    if (this.wasUp) void isOutdated().then((outdated) => outdated && location.reload());
    this.wasUp = true;
  }

  /** The server can't tell a chat line that is sent again from one that is said again. */
  private wasSaid({ command, after }: Sent): boolean {
    if (command.type !== "chat") return false;
    const you = this.state.value?.you;
    return this.chat.value.some(({ seq, seat, text }) => seq > after && seat === you && text === command.text);
  }
}
