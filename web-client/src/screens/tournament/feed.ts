import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../net/api";
import { failureText } from "../../net/failureText";
import { rewriteAddress, route } from "../../platform/router";
import type { Entry } from "../../session/player/entry";
import { adopt } from "../../session/player/notes";
import { useLoaded } from "../../ui/useLoaded";
import type { Entrant, ServerMessage, State, TournamentMessage, TournamentView } from "../../wire";
import { LiveFeed, useLiveFeed } from "../organiser/feed";

/** Counts the results that this page has entered, as the socket does not tell of an earlier round's. */
const corrections = signal(0);

/** The routes that answer with the view. */
type Order =
  "next" | "finish" | "end" | "settings" | "result" | "entry" | "dismiss" | "pause" | "leave" | "rename" | "remove";

export class Feed extends LiveFeed<TournamentView, Entrant, TournamentMessage> {
  readonly wall = signal<string[]>([]);
  readonly boards = signal<Record<string, { state: State; heardAt: number } | undefined>>({});
  private lastPlace: number | null = null;

  constructor(
    readonly id: string,
    entry: Entry,
    withWall: boolean,
  ) {
    super(`tournaments/${id}`, entry, `tournaments/${id}${withWall ? "/wall" : ""}`);
  }

  override async order(route: Order, fields = {}): Promise<void> {
    await super.order(route, fields);
    if (route === "result") corrections.value++;
  }

  protected override hear(message: TournamentMessage | ServerMessage): void {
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
      default:
        super.hear(message);
    }
  }
}

/** `withWall` follows the boards too, for the projector. */
export function useFeed(id: string, withWall: boolean): Feed {
  const feed = useLiveFeed(id, (entry) => new Feed(id, entry, withWall), withWall);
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
