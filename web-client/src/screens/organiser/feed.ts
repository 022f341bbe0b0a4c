import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { request } from "../../net/api";
import { learnSite } from "../../net/site";
import { type Health, Socket } from "../../net/socket";
import { rewriteAddress, route } from "../../platform/router";
import { Entry, useLinkToken } from "../../session/player/entry";
import type { Refusal, ServerMessage } from "../../wire";

function isBadToken(message: { type: string; code?: unknown }): message is Refusal & { type: "error" } {
  return message.type === "error" && message.code === "bad_token";
}

/** One visit to a tournament or a group. The socket brings the view, and orders go by HTTP. */
export abstract class LiveFeed<View extends { seq: number }, You, Message extends { type: string }> {
  readonly view = signal<View | null>(null);
  readonly you = signal<You | null>(null);
  readonly health: ReadonlySignal<Health>;
  /** The `Date.now()` at which `view` arrived. */
  heardAt = 0;
  protected readonly line: Socket<Message | ServerMessage>;
  /** What `close` must undo. */
  protected readonly stops: (() => void)[];

  /** `path` is under `api/`, and so is `socketPath`. */
  constructor(
    private readonly path: string,
    readonly entry: Entry,
    socketPath = path,
  ) {
    this.line = new Socket(socketPath, {
      greet: () => entry.hello,
      message: (message) => batch(() => this.hear(message)),
      up() {},
    });
    this.health = this.line.health;
    this.stops = [
      entry.onNewKey(() => this.line.restart()),
      // Invites need the site's public address, which is asked for again whenever the connection changes.
      this.health.subscribe(learnSite),
      () => this.line.close(),
    ];
  }

  /** Why the page may be out of date. */
  get trouble(): string | null {
    const health = this.health.value;
    if (health === "banned") return t("failures-banned");
    if (health === "down" && !this.view.value) return t("failures-unreachable");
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
  // This takes a private link's token out of the address.
  useLayoutEffect(() => rewriteAddress(location.pathname + location.search), [route.value]);
  return feed;
}
