import { computed, effect, signal } from "@preact/signals";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { type Failure, failureOf, requestOnce } from "../../net/api";
import { navigate, route } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { stored } from "../../platform/storage";
import { callBack } from "../../platform/tab";
import { openSession } from "../../session";
import { SEAT_FRAGMENT } from "../../session/player/entry";
import { newToken } from "../../session/player/keys";
import { adopt } from "../../session/player/notes";
import type { Session } from "../../session/session";
import type { Paired } from "../../wire";
import { mutedRooms, nameForStrangers, reportedRooms, searching } from "./searching";

const RETRY_MS = 3_000;
const PASSING: Failure["code"][] = ["unreachable", "unavailable", "rate_limited"];
const TIME_TO_WITHDRAW_MS = 2_000;
/** The server takes no more in each list. */
const MOST_ROOMS = 100;

/** All tabs ask with one token, so that they can't be paired with each other. Each match gets a new one. */
const sharedToken = stored("stranger", "");
const playedRooms = stored<string[]>("strangers-played", []);

/** By these rooms the server keeps apart two players of whom one has muted or reported the other. */
function past(): { played: string[]; avoid: string[] } {
  return {
    played: playedRooms.value,
    avoid: [...new Set([...reportedRooms.value, ...mutedRooms.value])].slice(0, MOST_ROOMS),
  };
}

/** Waits in a room until someone takes its other seat, and then goes there from wherever the player is. */
export class Search {
  readonly failure = signal<Failure | null>(null);
  private readonly waitingIn = signal<Session | null>(null);
  /** The name that an opponent would see. It is undefined until the player has a room. */
  readonly name = computed(() => this.waitingIn.value?.state.value?.seats[0].name);
  private unwatch = () => {};
  private timer = 0;
  private readonly stopped = new AbortController();

  constructor(readonly game: Game) {
    searching.peek()?.stop();
    searching.value = this;
    const { signal } = this.stopped;
    addEventListener("pagehide", () => this.stop(), { signal });
    const unfollow = effect(() => {
      const [first, second] = route.value.segments;
      if (first !== "r" && second !== "anyone") queueMicrotask(() => this.stop());
    });
    signal.addEventListener("abort", unfollow);
    void this.ask();
  }

  stop(): void {
    this.stopped.abort();
    clearTimeout(this.timer);
    this.leaveRoom();
    if (searching.peek() === this) searching.value = null;
  }

  /** A room keeps the name that it was made with, so the player waits in a new one. */
  async rename(name: string): Promise<void> {
    nameForStrangers.set(name);
    const refusal = await this.waitingIn.peek()?.send({ type: "withdraw" });
    if (!refusal && !this.stopped.signal.aborted) await this.ask();
  }

  private async ask(): Promise<void> {
    clearTimeout(this.timer);
    sharedToken.update((token) => token || newToken());
    const asked = {
      game: this.game.id,
      token: sharedToken.value,
      name: nameForStrangers.value || undefined,
      ...past(),
    };
    try {
      const { room, token, seat } = await requestOnce<Paired>("pair", asked);
      this.failure.value = null;
      // Whoever was waiting has been told of a game, even if this player has just given up.
      if (seat === 1) this.arrive(room, token);
      else if (room !== this.waitingIn.peek()?.id) this.waitIn(room, token);
    } catch (error) {
      this.failure.value = failureOf(error);
      const worthRetrying = PASSING.includes(this.failure.value.code) && !this.stopped.signal.aborted;
      if (worthRetrying) this.timer = window.setTimeout(() => this.ask(), RETRY_MS);
    }
  }

  private waitIn(room: string, token: string): void {
    this.leaveRoom();
    const session = openSession(room, token);
    this.waitingIn.value = session;
    if (this.stopped.signal.aborted) {
      this.leaveRoom();
      return;
    }
    let lapsed = false;
    const heed = (status: string | undefined, health: string) => {
      if (this.waitingIn.peek() !== session) return;
      if (status && status !== "waiting") this.arrive(room, token);
      // A socket that was down may have lost its place in the queue, and another tab may have withdrawn the room.
      else if (health === "gone" || (health === "up" && lapsed)) void this.ask();
      lapsed = health !== "up" && health !== "opening";
      if (health === "up") this.failure.value = null;
    };
    this.unwatch = effect(() => {
      const [status, health] = [session.state.value?.status, session.health.value];
      queueMicrotask(() => heed(status, health));
    });
  }

  private arrive(room: string, token: string): void {
    sharedToken.update((shared) => (shared === token ? "" : shared));
    adopt([{ id: room, token }]);
    playedRooms.update((rooms) => [room, ...rooms].slice(0, MOST_ROOMS));
    this.stop();
    sound("call");
    callBack(t("strangers-found"));
    navigate(`r/${room}${SEAT_FRAGMENT}${token}`, route.peek().segments[1] === "anyone");
  }

  private leaveRoom(): void {
    const session = this.waitingIn.peek();
    this.unwatch();
    this.waitingIn.value = null;
    if (!session) return;
    void session.send({ type: "withdraw" }).then(() => session.close());
    setTimeout(() => session.close(), TIME_TO_WITHDRAW_MS);
  }
}
