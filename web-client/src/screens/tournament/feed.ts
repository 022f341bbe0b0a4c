import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { request } from "../../net/api";
import type { Health } from "../../net/socket";
import { Line } from "../../net/socket";
import type { Entrant, ServerMessage, State, TournamentMessage, TournamentView } from "../../wire";

/** How much a page follows. Each includes those before it. */
const PATHS = { seat: "/seat", standings: "", wall: "/wall" };

/** One visit to a tournament. Its socket only tells: orders go by HTTP, and each may be sent twice. */
export class Feed {
  readonly view = signal<TournamentView | null>(null);
  readonly you = signal<Entrant | null>(null);
  readonly wall = signal<string[]>([]);
  readonly boards = signal<Record<string, { state: State; heardAt: number } | undefined>>({});
  readonly tokenRefused = signal(false);
  readonly health: ReadonlySignal<Health>;
  /** When `view` came, by `Date.now()`. */
  heardAt = 0;
  /** The token that holds this visitor's seats. An organiser's is not the one that they came with. */
  playingToken: string | null;
  private readonly line: Line<TournamentMessage | ServerMessage>;

  constructor(
    readonly id: string,
    readonly token: string | null,
    interest: keyof typeof PATHS,
  ) {
    this.line = new Line(`tournaments/${id}${PATHS[interest]}`, token, {
      message: (message) => batch(() => this.hear(message)),
      up() {},
    });
    this.health = this.line.health;
    this.playingToken = token;
  }

  ask<Answer>(route: string, fields: object): Promise<Answer> {
    return request<Answer>(`tournaments/${this.id}/${route}`, { token: this.token, ...fields });
  }

  async order(route: "start" | "end" | "pause" | "entry" | "rename" | "remove", fields = {}): Promise<void> {
    this.show(await this.ask<TournamentView>(route, fields));
  }

  close(): void {
    this.line.close();
  }

  private hear(message: TournamentMessage | ServerMessage): void {
    switch (message.type) {
      case "tournament":
        this.show(message);
        break;
      case "you":
        this.playingToken = message.token ?? this.token;
        this.you.value = message;
        break;
      case "wall":
        this.wall.value = message.rooms;
        this.boards.value = Object.fromEntries(message.rooms.map((room) => [room, this.boards.value[room]]));
        break;
      case "state":
        this.boards.value = { ...this.boards.value, [message.room]: { state: message, heardAt: Date.now() } };
        break;
      case "error":
        if (message.code === "bad_token") this.tokenRefused.value = true;
        break;
    }
  }

  private show(view: TournamentView): void {
    // An order's answer may overtake the socket.
    if (this.health.peek() === "up" && view.seq < (this.view.peek()?.seq ?? 0)) return;
    this.heardAt = Date.now();
    this.view.value = view;
  }
}

export function useFeed(id: string, token: string | null, interest: keyof typeof PATHS): Feed {
  const feed = useMemo(() => new Feed(id, token, interest), [id, token, interest]);
  useLayoutEffect(() => () => feed.close(), [feed]);
  return feed;
}

/** What every part of a tournament's page is given. */
export interface Attending {
  feed: Feed;
  view: TournamentView;
  you: Entrant;
}
