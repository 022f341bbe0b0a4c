import { signal } from "@preact/signals";
import { request } from "../../net/api";
import { failureText } from "../../net/failureText";
import type { Entry } from "../../session/player/entry";
import { adopt } from "../../session/player/notes";
import { useRefreshed } from "../../ui/useLoaded";
import type { Entrant, ServerMessage, State, TournamentMessage, TournamentView } from "../../wire";
import { LiveFeed, useLiveFeed } from "../organiser/feed";

/** Counts the results that this page has entered. The socket sends only the current round, so the rest is fetched again. */
const corrections = signal(0);

/** The routes that answer with the view. */
type Order =
  | "add"
  | "next"
  | "finish"
  | "end"
  | "settings"
  | "result"
  | "entry"
  | "dismiss"
  | "pause"
  | "leave"
  | "rename"
  | "remove";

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
        // The visitor's player is still listed but is no longer theirs, so the organiser has made a new link for it.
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
  return useLiveFeed(id, (entry) => new Feed(id, entry, withWall), withWall);
}

/** While `wanted`, the view with every player and game. It is fetched again as a round begins or ends. */
export function useWholeView(view: TournamentView, wanted: boolean): { whole: TournamentView; problem?: string } {
  const key = wanted && `${view.round} ${view.status} ${view.in_play === 0 ? view.seq : ""} ${corrections.value}`;
  const { value, failure } = useRefreshed(key, async () =>
    wanted ? request<TournamentView>(`tournaments/${view.tournament}`) : undefined,
  );
  const problem = failure && failureText(failure);
  if (!wanted || !value) return { whole: view, problem };
  const current = new Map(view.games.map((game) => [game.game, game]));
  const games = value.games.map((game) => current.get(game.game) ?? game);
  const players = view.size === view.players.length ? view.players : value.players;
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
