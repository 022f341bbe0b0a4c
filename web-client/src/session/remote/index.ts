import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { api } from "../../net/api";
import type { Health } from "../../net/socket";
import { Socket } from "../../net/socket";
import { reloadIfOutdated } from "../../net/upgrade";
import { BOT_PACES, botPace } from "../../platform/preferences";
import { visible } from "../../platform/visibility";
import type { ChatLine, Refusal, Seat, ServerMessage, State } from "../../wire";
import type { Entry } from "../player/entry";
import { newToken } from "../player/keys";
import type { Command, Session } from "../session";
import { cameFrom } from "../way-back";
import { inviteInPage, keepLastKnown } from "./last-known";
import { awaitReview } from "./review";
import { dropUnsent, keepUnsent, returnToDraft, unsentLines } from "./unsent";

/** Fewer lines than this after `hello` are the whole chat. */
const LINES_AFTER_HELLO = 50;
const STORAGE_CHECK_MS = 2000;
const MOST_OFFER_TRIES = 10;

interface Sent {
  /** Also its key, by which the server knows a command that is sent again. */
  id: string;
  command: Command;
  /** The `seq` that the player saw. */
  after: number;
  /** The `seq` that the server gave it. It is settled once a state shows that much. */
  stored?: number;
  /** How often it has met a rate limit. */
  limited: number;
  /** It was written in an earlier visit. */
  restored?: boolean;
  resolve(refusal: Refusal | null): void;
}

/** A room on the server, with commands that outlast a lost connection. */
export class RemoteSession implements Session {
  readonly portable = true;
  readonly state = signal<State | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  private readonly hasOlderChat = signal(false);
  readonly readOlderChat = computed(() => (this.hasOlderChat.value ? () => this.fetchOlderChat() : null));
  readonly refused: Entry["refused"];
  readonly unstorable = signal(false);
  readonly health: ReadonlySignal<Health>;
  heardAt = 0;
  private readonly unanswered = signal<Sent[]>([]);
  readonly pending = computed(() =>
    this.unanswered.value.filter((sent) => !this.isInChat(sent)).map(({ command }) => command),
  );
  private readonly line: Socket<ServerMessage>;
  private readonly effects: (() => void)[];
  private readonly stopRemembering: () => void;
  /** Whether the page is in sight, as the server was last told. */
  private looking = true;
  /** The lines that follow `hello`. They replace those held, which a dismissal may have cleared. */
  private history: ChatLine[] = [];
  private wasUp = false;

  constructor(
    readonly id: string,
    private readonly entry: Entry,
  ) {
    this.line = new Socket<ServerMessage>(`rooms/${id}`, {
      greet: () => this.greet(),
      message: (message) => batch(() => this.hear(message)),
      up: () => this.resume(),
    });
    this.health = this.line.health;
    this.refused = entry.refused;
    const invite = inviteInPage(id);
    if (invite && entry.isPlain) this.show(invite);
    this.stopRemembering = keepLastKnown(this, entry);
    const hasBots = computed(() => Boolean(this.state.value?.level));
    this.effects = [
      entry.onNewKey(() => this.line.restart()),
      computed(() => this.state.value?.you ?? null).subscribe((seat) => seat !== null && this.restoreUnsent(seat)),
      effect(() => {
        if (this.health.value !== "up" || visible.value === this.looking) return;
        this.looking = visible.value;
        this.line.mention({ type: "looking", value: this.looking });
      }),
      // No state follows an outage that was too short for the server's own watch to notice.
      effect(() => {
        if (!this.unstorable.value) return;
        const timer = setInterval(() => this.checkStorage(), STORAGE_CHECK_MS);
        return () => clearInterval(timer);
      }),
      effect(() => {
        if (this.health.value !== "up" || !hasBots.value) return;
        this.line.mention({ type: "pace", percent: 100 * BOT_PACES[botPace.value] });
      }),
    ];
  }

  get token(): string {
    return this.entry.token;
  }

  send(command: Command): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const sent = { id: newToken().slice(0, 16), command, after: this.state.peek()?.seq ?? 0, limited: 0, resolve };
      this.unanswered.value = [...this.unanswered.peek(), sent];
      if (command.type === "chat") {
        const seat = this.state.peek()?.you ?? null;
        keepUnsent({ room: this.id, seat, id: sent.id, after: sent.after, text: command.text });
      }
      if (this.health.peek() === "up") this.transmit(sent);
    });
  }

  moves = () => api.moves(this.id);
  hint = () => api.hint(this.id);
  replay = (round: number) => api.replay(this.id, round);
  review = (round: number, onQueued?: (ahead: number) => void) => awaitReview(this.id, round, onQueued);
  record = () => api.record(this.id);
  publish = async () => this.id;

  close(): void {
    for (const stop of this.effects) stop();
    this.stopRemembering();
    this.line.close();
  }

  private greet(): object {
    this.history = [];
    this.looking = visible.peek();
    return { ...this.entry.hello, looking: this.looking };
  }

  private restoreUnsent(seat: Seat): void {
    for (const { id, after, text } of unsentLines(this.id, seat)) {
      if (this.unanswered.peek().some((sent) => sent.id === id)) continue;
      const resolve = (refusal: Refusal | null) => refusal && returnToDraft(this.id, text);
      const sent: Sent = { id, command: { type: "chat", text }, after, limited: 0, restored: true, resolve };
      this.unanswered.value = [...this.unanswered.peek(), sent];
      if (this.health.peek() === "up") this.transmit(sent);
    }
  }

  private transmit({ id, command }: Sent): void {
    this.line.send({ id, key: id, ...command });
  }

  /**
   * Sends an offer again after a rate limit, as a whole class may ask for a rematch at once. Other commands are not
   * sent again, since they could overtake a later one.
   */
  private retries(sent: Sent, { code }: Refusal): boolean {
    if (code !== "rate_limited" || sent.command.type !== "offer" || ++sent.limited >= MOST_OFFER_TRIES) return false;
    const again = () => this.health.peek() === "up" && this.unanswered.peek().includes(sent) && this.transmit(sent);
    setTimeout(again, 1000 * (1 + sent.limited * Math.random()));
    return true;
  }

  private settle(sent: Sent, refusal: Refusal | null): void {
    this.unanswered.value = this.unanswered.value.filter((other) => other !== sent);
    if (sent.command.type === "chat") dropUnsent(sent.id);
    sent.resolve(refusal);
  }

  private hear(message: ServerMessage): void {
    const answered = "id" in message ? this.unanswered.value.find(({ id }) => id === message.id) : undefined;
    switch (message.type) {
      case "state":
        this.show(message);
        break;
      case "chat":
        if (this.health.value !== "up") this.history.push(message);
        else if (message.seq > (this.chat.value.at(-1)?.seq ?? -1)) this.chat.value = [...this.chat.value, message];
        break;
      case "ok":
        // A room that is withdrawn has no further state.
        if (answered) answered.stored = answered.command.type === "withdraw" ? 0 : message.seq;
        break;
      case "error":
        if (message.code === "bad_token" && this.entry.refuse(message)) this.line.restart();
        if (message.code === "unavailable") this.unstorable.value = true;
        if (answered && !this.retries(answered, message)) this.settle(answered, message);
        break;
    }
    for (const sent of this.unanswered.value) {
      if (sent.stored !== undefined && sent.stored <= (this.state.value?.seq ?? -1)) this.settle(sent, null);
    }
  }

  private show(state: State): void {
    const before = this.state.value;
    if (state.seq !== before?.seq) this.unstorable.value = false;
    const dismissed = state.seats[1].kind === "open" && before?.seats[1].kind === "human";
    if (dismissed) this.replaceChat([]);
    if (state.you !== null) this.entry.accept();
    this.heardAt = Date.now();
    this.state.value = { ...cameFrom(state.room), ...state };
  }

  /** Keeps the older lines that were fetched, if the new ones follow on from them. */
  private replaceChat(lines: ChatLine[]): void {
    const joint = this.chat.value.findIndex(({ seq }) => seq === lines[0]?.seq);
    if (joint === -1) this.hasOlderChat.value = lines.length >= LINES_AFTER_HELLO;
    this.chat.value = [...this.chat.value.slice(0, Math.max(joint, 0)), ...lines];
  }

  private async fetchOlderChat(): Promise<void> {
    const oldest = this.chat.peek()[0];
    if (!oldest) return;
    const { lines, next } = await api.chat(this.id, this.token, oldest.seq);
    if (this.chat.peek()[0]?.seq !== oldest.seq) return;
    this.chat.value = [...lines, ...this.chat.peek()];
    this.hasOlderChat.value = next !== null;
  }

  private async checkStorage(): Promise<void> {
    if (await api.isHealthy()) this.unstorable.value = false;
  }

  private resume(): void {
    this.replaceChat(this.history);
    // The server forgets a key after some moves, which a line kept from an earlier visit may have outlasted.
    for (const sent of this.unanswered.value) if (sent.restored && this.isInChat(sent)) this.settle(sent, null);
    for (const sent of this.unanswered.value) this.transmit(sent);
    if (this.wasUp) void reloadIfOutdated();
    this.wasUp = true;
  }

  /** A line comes back a moment before its answer, and must not show twice meanwhile. */
  private isInChat({ command, after }: Sent): boolean {
    if (command.type !== "chat") return false;
    const you = this.state.value?.you;
    return this.chat.value.some(({ seq, seat, text }) => seq > after && seat === you && text === command.text);
  }
}
