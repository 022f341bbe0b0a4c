import { signal } from "@preact/signals";
import { api } from "./api";

/** Commands are carried out only while it is `up`, and wait through the rest. `gone` is final: there is no such room. */
export type Health = "opening" | "up" | "down" | "busy" | "banned" | "no_upgrade" | "gone";

const QUIET_MS = 5_000;
/** Nobody is looking, and the server's own pings keep the socket open. */
const HIDDEN_QUIET_MS = 120_000;
const ANSWER_MS = 5_000;
const WAKING_ANSWER_MS = 1_000;
const OPENING_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 6_000;
const WAKING_EVENTS = ["visibilitychange", "resume", "pageshow", "focus", "online", "offline"];

function isWaking({ type, target }: Event): boolean {
  return type === "visibilitychange" ? !document.hidden : !(target instanceof Element);
}

declare global {
  /** The socket of the room in the page's address, which `start/first.js` has begun to open. */
  var earlySocket: WebSocket | undefined;
}

function socketTo(path: string): WebSocket {
  const { href } = new URL(`api/${path}/socket`, document.baseURI.replace(/^http/, "ws"));
  const early = window.earlySocket;
  if (early?.url !== href || early.readyState > WebSocket.OPEN) return new WebSocket(href);
  window.earlySocket = undefined;
  return early;
}

interface Listener<Message> {
  /** The socket has opened. Gives what `hello` should say. */
  greet(): object;
  message(message: Message): void;
  /** All of the server's answer to `hello` has come. */
  up(): void;
  /** The silence after which it pings. */
  quietMs?: number;
}

/** The socket of whatever is at `api/{path}`, kept alive. A dead socket often never closes, so silence counts as death. */
export class Socket<Message extends { type: string }> {
  readonly health = signal<Health>("opening");
  private socket: WebSocket | null = null;
  /** There is always one next step: to ping, to give up on an answer, or to dial again. */
  private timer = 0;
  private expecting: "anything" | "pong" | null = null;
  private failures = 0;
  private refusedUpgrades = 0;
  private readonly closed = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Message>,
  ) {
    const options = { capture: true, signal: this.closed.signal };
    for (const type of WAKING_EVENTS) addEventListener(type, (event) => isWaking(event) && this.wake(), options);
    this.dial();
  }

  /** Only while `health` is `up`. */
  send(message: object): void {
    this.mention(message);
    if (!this.expecting) this.expect("anything", ANSWER_MS);
  }

  /** For a message that gets no answer. */
  mention(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  /** Says `hello` anew, as somebody else. */
  restart(): void {
    this.health.value = "opening";
    this.dial();
  }

  close(): void {
    this.closed.abort();
    this.hangUp();
  }

  private dial(): void {
    this.hangUp();
    const socket = socketTo(this.path);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      this.refusedUpgrades = 0;
      this.send({ type: "hello", ...this.listener.greet() });
      this.send({ type: "ping" });
    };
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = () => {
      this.retry();
      if (!opened) void this.diagnose();
    };
    this.socket = socket;
    this.expect("pong", OPENING_MS);
    // Not at once, as the listener may still be in its constructor.
    if (socket.readyState === WebSocket.OPEN) queueMicrotask(() => socket.onopen?.(new Event("open")));
  }

  private hear(message: Message): void {
    if (this.expecting !== "pong" || message.type === "pong") {
      this.expecting = null;
      const quietMs = document.hidden ? HIDDEN_QUIET_MS : (this.listener.quietMs ?? QUIET_MS);
      this.next(quietMs, () => this.send({ type: "ping" }));
    }
    this.listener.message(message);
    if (message.type !== "pong" || this.health.value === "up") return;
    this.failures = 0;
    this.health.value = "up";
    this.listener.up();
  }

  private wake(): void {
    if (this.health.value === "opening") return;
    if (this.health.value !== "up") {
      this.dial();
      return;
    }
    this.send({ type: "ping" });
    // Only a pong proves that the socket is alive: other messages may have been buffered while the device slept.
    this.expect("pong", WAKING_ANSWER_MS);
  }

  private expect(answer: "anything" | "pong", ms: number): void {
    this.expecting = answer;
    this.next(ms, () => this.retry());
  }

  /** The jitter keeps a restarted server from meeting all its players in the same instant. */
  private retry(): void {
    this.hangUp();
    if (this.health.value === "up" || this.health.value === "opening") this.health.value = "down";
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.next(longest * (0.25 + 0.75 * Math.random()), () => this.dial());
  }

  private async diagnose(): Promise<void> {
    const failure = await api.socketFailure(this.path);
    if (this.health.value === "up" || this.closed.signal.aborted) return;
    // A single failure may only mean that the server came back between the two requests.
    this.refusedUpgrades = failure === "bad_request" ? this.refusedUpgrades + 1 : 0;
    if (failure === "not_found") {
      this.close();
      this.health.value = "gone";
    } else if (failure === "banned") {
      this.health.value = "banned";
    } else if (failure === "rate_limited" || failure === "unavailable") {
      this.health.value = "busy";
    } else {
      this.health.value = this.refusedUpgrades > 1 ? "no_upgrade" : "down";
    }
  }

  private next(ms: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(step, ms);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
