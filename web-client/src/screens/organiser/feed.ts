import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { request } from "../../net/api";
import { type Health, Line } from "../../net/socket";
import { Entry, useLinkToken } from "../../session/player/entry";
import type { Refusal, ServerMessage } from "../../wire";

function isBadToken(message: { type: string; code?: unknown }): message is Refusal & { type: "error" } {
  return message.type === "error" && message.code === "bad_token";
}

/** One visit to a tournament or a group. Its socket only tells: orders go by HTTP, and each may be sent twice. */
export abstract class LiveFeed<View extends { seq: number }, You, Message extends { type: string }> {
  readonly view = signal<View | null>(null);
  readonly you = signal<You | null>(null);
  readonly health: ReadonlySignal<Health>;
  /** When `view` came, by `Date.now()`. */
  heardAt = 0;
  protected readonly line: Line<Message | ServerMessage>;
  /** Each is called as the visit ends. */
  protected readonly stops: (() => void)[];

  /** `path` is under `api/`, and so is `socketPath`. */
  constructor(
    private readonly path: string,
    readonly entry: Entry,
    socketPath = path,
  ) {
    this.line = new Line(socketPath, {
      greet: () => entry.hello,
      message: (message) => batch(() => this.hear(message)),
      up() {},
    });
    this.health = this.line.health;
    this.stops = [entry.onNewKey(() => this.line.restart()), () => this.line.close()];
  }

  /** Why the page may be out of date. */
  get trouble(): string | null {
    const health = this.health.value;
    return health === "down" || health === "busy" || health === "no_upgrade" ? t(`connection-${health}`) : null;
  }

  get<Answer>(route: string): Promise<Answer> {
    return request<Answer>(`${this.path}/${route}`, undefined, this.entry.token);
  }

  ask<Answer>(route: string, fields: object): Promise<Answer> {
    return request<Answer>(`${this.path}/${route}`, { token: this.entry.token, ...fields });
  }

  /** For a route that answers with the view. */
  async order(route: string, fields = {}): Promise<void> {
    this.show(await this.ask<View>(route, fields));
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  protected hear(message: Message | ServerMessage): void {
    if (isBadToken(message) && this.entry.refuse(message)) this.line.restart();
  }

  protected show(view: View): void {
    // An order's answer may overtake the socket.
    if (this.health.peek() === "up" && view.seq < (this.view.peek()?.seq ?? 0)) return;
    this.heardAt = Date.now();
    this.view.value = view;
  }
}

/** A feed for as long as the screen is drawn. It is opened anew for a private link, or if `key` changes. */
export function useLiveFeed<Feed extends { close(): void }>(
  id: string,
  open: (entry: Entry) => Feed,
  key?: unknown,
): Feed {
  const link = useLinkToken();
  const feed = useMemo(() => open(new Entry(id, link)), [id, link, key]);
  useLayoutEffect(() => () => feed.close(), [feed]);
  return feed;
}
