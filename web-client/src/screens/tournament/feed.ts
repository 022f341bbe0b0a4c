import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { request } from "../../net/api";
import { failureText } from "../../net/failureText";
import type { Health } from "../../net/socket";
import { Line } from "../../net/socket";
import { rewriteAddress, route } from "../../platform/router";
import { Entry, useLinkToken } from "../../session/player/entry";
import { adopt } from "../../session/player/notes";
import { useLoaded } from "../../ui/useLoaded";
import type { Entrant, ServerMessage, State, TournamentMessage, TournamentView } from "../../wire";

/** Counts the results that this page has entered, as the socket does not tell of an earlier round's. */
const corrections = signal(0);

/** The routes that answer with the view. */
type Order =
  "next" | "finish" | "end" | "settings" | "result" | "entry" | "dismiss" | "pause" | "leave" | "rename" | "remove";

/** One visit to a tournament. Its socket only tells: orders go by HTTP, and each may be sent twice. */
export class Feed {
  readonly view = signal<TournamentView | null>(null);
  readonly you = signal<Entrant | null>(null);
  readonly wall = signal<string[]>([]);
  readonly boards = signal<Record<string, { state: State; heardAt: number } | undefined>>({});
  readonly health: ReadonlySignal<Health>;
  /** When `view` came, by `Date.now()`. */
  heardAt = 0;
  private lastPlace: number | null = null;
  private readonly line: Line<TournamentMessage | ServerMessage>;
  private readonly stopGreeting: () => void;

  constructor(
    readonly id: string,
    readonly entry: Entry,
    withWall: boolean,
  ) {
    this.line = new Line(`tournaments/${id}${withWall ? "/wall" : ""}`, {
      greet: () => entry.hello,
      message: (message) => batch(() => this.hear(message)),
      up() {},
    });
    this.health = this.line.health;
    this.stopGreeting = entry.onNewKey(() => this.line.restart());
  }

  ask<Answer>(route: string, fields: object): Promise<Answer> {
    return request<Answer>(`tournaments/${this.id}/${route}`, { token: this.entry.token, ...fields });
  }

  async order(route: Order, fields = {}): Promise<void> {
    this.show(await this.ask<TournamentView>(route, fields));
    if (route === "result") corrections.value++;
  }

  close(): void {
    this.stopGreeting();
    this.line.close();
  }

  private hear(message: TournamentMessage | ServerMessage): void {
    switch (message.type) {
      case "tournament":
        // A player whose place has gone to a new link is simply no longer seated. One who left is not listed.
        if (this.you.peek()?.player === null && message.players.some(({ player }) => player === this.lastPlace)) {
          this.entry.refused.value = "seat";
        }
        this.show(message);
        break;
      case "you":
        if (message.organiser || message.player !== null) this.entry.accept();
        // An organiser who came by a link plays with a second token.
        if (message.token && this.you.peek()?.player == null) adopt([{ id: this.id, token: message.token }]);
        this.lastPlace = message.player ?? this.lastPlace;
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
        if (message.code === "bad_token" && this.entry.refuse(message)) this.line.restart();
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

/** `withWall` follows the boards too, for the projector. */
export function useFeed(id: string, withWall: boolean): Feed {
  const link = useLinkToken();
  const feed = useMemo(() => new Feed(id, new Entry(id, link), withWall), [id, link, withWall]);
  useLayoutEffect(() => () => feed.close(), [feed]);
  useLayoutEffect(() => rewriteAddress(`t/${id}${withWall ? "?projector" : ""}`), [route.value]);
  return feed;
}

/** While `wanted`, the view with every player and game. It is fetched again as a round begins or ends. */
export function useWholeView(view: TournamentView, wanted: boolean): { whole: TournamentView; problem?: string } {
  const key = wanted && `${view.round} ${view.status} ${view.in_play === 0 ? view.seq : ""} ${corrections.value}`;
  const { value, failure } = useLoaded(key, async () =>
    wanted ? request<TournamentView>(`tournaments/${view.tournament}`) : undefined,
  );
  const last = useRef(value);
  last.current = wanted ? (value ?? last.current) : undefined;
  const problem = failure && failureText(failure);
  if (!last.current) return { whole: view, problem };
  const current = new Map(view.games.map((game) => [game.game, game]));
  const games = last.current.games.map((game) => current.get(game.game) ?? game);
  const players = view.size === view.players.length ? view.players : last.current.players;
  return {
    whole: { ...view, players, games: [...games, ...view.games.filter(({ game }) => game >= games.length)] },
    problem,
  };
}

/** What every part of a tournament's page is given. */
export interface Attending {
  feed: Feed;
  view: TournamentView;
  you: Entrant;
}
