import { effect, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Id, Seat } from "../../wire";
import { isRemoved, playerKey } from "./keys";
import { adopt } from "./notes";

/** A private link has its token in the fragment, which no browser sends to a server. */
export const SEAT_FRAGMENT = "#seat=";

/** The token of the last private link that this screen was opened by. It outlasts its removal from the address. */
export function useLinkToken(): string | null {
  const token = useRef<string | null>(null);
  token.current = location.hash.match(`^${SEAT_FRAGMENT}([A-Za-z0-9]+)`)?.[1] ?? token.current;
  return token.current;
}

/** How a page enters a room or a tournament: by a private link's token while that is accepted, else as the player. */
export class Entry {
  /** Whether the server has turned down the link, or has freed the seat that the player had. */
  readonly refused = signal<"link" | "seat" | null>(null);
  private isAccepted = false;

  constructor(
    private readonly place: Id,
    private link: string | null,
    /** Chooses the seat, for a player who holds both. */
    readonly seat?: Seat,
  ) {}

  /** For requests about the place. */
  get token(): string {
    return this.link ?? playerKey.peek();
  }

  get isByLink(): boolean {
    return this.link !== null;
  }

  /** The address names no seat, so the player gets their own, if they have one. */
  get isPlain(): boolean {
    return this.link === null && this.seat === undefined;
  }

  get hello(): object {
    return this.link ? { token: this.link } : { player: playerKey.peek(), seat: this.seat };
  }

  /** The server has seated this page. A link's place is the player's from now on. */
  accept(): void {
    if (this.link && !this.isAccepted) adopt([{ id: this.place, token: this.link }]);
    this.isAccepted = true;
  }

  /** Tells whether to say `hello` again. The player's socket deals with a device that was removed. */
  refuse(refusal: { rule?: string }): boolean {
    if (isRemoved(refusal)) return false;
    if (!this.link && !this.isAccepted) return false;
    this.refused.value = this.isAccepted ? "seat" : "link";
    this.link = null;
    this.isAccepted = false;
    return true;
  }

  /** The cookie, or another tab, may bring the player's key after the page has opened. Returns a function that stops this. */
  onNewKey(greetAgain: () => void): () => void {
    const first = playerKey.peek();
    return effect(() => void (playerKey.value !== first && !this.link && greetAgain()));
  }
}
