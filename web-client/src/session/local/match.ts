import { Refused, request } from "../../net/api";
import { BOT_PACES, botPace } from "../../platform/preferences";
import type { BotDuty, EngineCalls, Id, NewRoom, Seat, State, Summary } from "../../wire";
import { type Answer, type Argument, callEngine, isRough } from "../engine";
import { LOCAL } from "../ids";
import { keptKey } from "../player/keys";
import { noteRound } from "../player/ladder";
import { listLocalMatch } from "../player/places";
import type { Command } from "../session";
import { isUnstored, type Journal, journalIds, loadJournal, storeJournal, storeTime } from "./journals";
import { PlayTime } from "./play-time";
import { preferServer } from "./server";

export interface Listener {
  show(state: State, isUnstored: boolean): void;
  fail(error: unknown): void;
}

const REVIEW_TIMEOUT_MS = 5_000;
const TIME_STORED_EVERY_MS = 500;
const RETRY_MS = 5_000;

/** The server's `--bot-delay-ms`. It is absent under `vite dev`. */
const botDelay = Number(document.querySelector<HTMLMetaElement>('meta[property="bot-delay"]')?.content ?? 700);

export async function createLocalMatch(settings: NewRoom): Promise<Id> {
  const { id, entries } = await callEngine("open", settings);
  await storeJournal(LOCAL + id, { entries, now: 0 }, 0);
  return LOCAL + id;
}

/** The engine's ids lack the prefix that tells a match on this device from a room. */
function withLocalIds<T extends State | Summary>(named: T): T {
  return { ...named, room: LOCAL + named.room, next_room: named.next_room && LOCAL + named.next_room };
}

/** Every match that the player has played on this device, the latest first. */
export async function allLocalMatches(): Promise<{ summary: Summary; record(): Answer<"record"> }[]> {
  const all = [];
  for (const id of await journalIds()) {
    const stored = await loadJournal(id);
    const journal = stored && { ...stored, id: id.slice(LOCAL.length) };
    // One that can't be read must not hide the others.
    const look = await callEngine("look", { bot_pause: 0, hidden: true }, journal).catch(() => null);
    if (look?.summary)
      all.push({ summary: withLocalIds(look.summary), record: () => callEngine("record", null, journal) });
  }
  return all.sort((a, b) => b.summary.moved_at - a.summary.moved_at);
}

let lastReview: { of: string; review: Answer<"review"> } | undefined;

/** The latest is kept, since practice and the replay both ask for the round that has just ended. */
export function reviewOnDevice(id: Id, round: number): Answer<"review"> {
  const of = `${id}/${round}`;
  if (lastReview?.of === of) return lastReview.review;
  const review = loadJournal(id).then((stored) =>
    callEngine("review", round, stored && { ...stored, id: id.slice(LOCAL.length) }),
  );
  lastReview = { of, review };
  const forget = () => {
    lastReview = undefined;
  };
  review.then((answer) => isRough(answer) && forget(), forget);
  return review;
}

/** Keeps a match on this device as the server keeps a room: it decides, stores, and only then shows. */
export class LocalMatch {
  private readonly time = new PlayTime();
  private readonly closed = new AbortController();
  private readonly otherTabs: BroadcastChannel | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private timer = 0;
  private ticker = 0;
  private isThinking = false;
  /** For when storage fails in the middle of a match. */
  private lastRead: Journal | undefined;

  constructor(
    private readonly id: Id,
    private readonly listener: Listener,
  ) {
    // Without one, a tab catches up when it is looked at or played in.
    this.otherTabs = "BroadcastChannel" in window ? new BroadcastChannel(id) : undefined;
    const wake = () => this.wake();
    const options = { capture: true, signal: this.closed.signal };
    this.otherTabs?.addEventListener("message", wake);
    for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, wake, options);
    this.wake();
  }

  /** Carries out what has fallen due and then the command, one at a time. A refusal rejects. */
  commit(command?: Command, bot?: Seat): Promise<void> {
    const work = () => this.decideAndStore(command, bot).finally(() => this.show());
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  async call<Name extends keyof EngineCalls>(name: Name, argument: Argument<Name>, journal?: Journal): Answer<Name> {
    const { entries } = journal ?? (await this.journal());
    return callEngine(name, argument, { id: this.id.slice(LOCAL.length), entries, now: this.time.now });
  }

  async review(round: number): Promise<unknown> {
    const { server_knows_more } = await this.look();
    const { entries } = await this.journal();
    const own = reviewOnDevice(this.id, round);
    return server_knows_more ? preferServer("review", { entries, round }, own, REVIEW_TIMEOUT_MS) : own;
  }

  async upload(): Promise<Id> {
    const { entries } = await this.journal();
    return (await request<{ room: Id }>("device/matches", { entries, token: await keptKey() })).room;
  }

  close(): void {
    this.closed.abort();
    this.otherTabs?.close();
    this.time.run(false);
    clearTimeout(this.timer);
    clearInterval(this.ticker);
  }

  private wake(): void {
    if (this.closed.signal.aborted) return;
    this.time.run(!document.hidden);
    // `show` tells of any failure.
    this.commit().catch(() => {});
  }

  private wakeIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.wake(), ms);
  }

  private async journal(): Promise<Journal> {
    const journal = await loadJournal(this.id).catch(() => this.lastRead);
    if (!journal) throw new Refused({ code: "not_found", message: "this device has no such match" });
    // Firefox asks the player before it promises to keep a site's storage, so this waits until they come back to a match.
    if (!this.lastRead && journal.now > 0) navigator.storage?.persist?.().catch(() => {});
    this.lastRead = journal;
    this.time.reach(journal.now);
    return journal;
  }

  private look(): Answer<"look"> {
    return this.call("look", { bot_pause: Math.round(botDelay * BOT_PACES[botPace.value]), hidden: document.hidden });
  }

  private async decideAndStore(command?: Command, bot?: Seat): Promise<void> {
    for (;;) {
      const journal = await this.journal();
      const change = await this.call("step", { command, bot }, journal);
      if (!change) return;
      const { now } = this.time;
      // First, so that no journal ever names a rematch that is not there.
      if (change.opened) await storeJournal(LOCAL + change.opened.id, { entries: change.opened.entries, now }, 0);
      const entries = [...journal.entries, ...change.entries];
      if (!(await storeJournal(this.id, { entries, now }, journal.entries.length))) continue;
      this.lastRead = { entries, now };
      if (!this.closed.signal.aborted) this.otherTabs?.postMessage(null);
      if (!change.was_due) return;
    }
  }

  private async show(): Promise<void> {
    try {
      const { state, summary, due_at, duty } = await this.look();
      if (summary) listLocalMatch(withLocalIds(summary), withLocalIds(state));
      if (this.closed.signal.aborted) return;
      this.listener.show(withLocalIds(state), isUnstored(this.id));
      this.watchClock(document.hidden ? null : due_at);
      if (duty && !this.isThinking) void this.playBot(duty, state.round);
    } catch (error) {
      this.listener.fail(error);
      this.wakeIn(RETRY_MS);
    }
  }

  private watchClock(dueAt: number | null): void {
    clearTimeout(this.timer);
    clearInterval(this.ticker);
    if (dueAt === null) return;
    this.wakeIn(dueAt - this.time.now);
    this.ticker = window.setInterval(() => storeTime(this.id, this.time.now), TIME_STORED_EVERY_MS);
  }

  private async playBot({ seat, pause, server_timeout }: BotDuty, round: number): Promise<void> {
    this.isThinking = true;
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    try {
      const journal = await this.journal();
      const own = this.call("think", null, journal);
      const { entries } = journal;
      const commands = await (server_timeout === null ? own : preferServer("bot", { entries }, own, server_timeout));
      if (isRough(commands)) noteRound({ room: this.id, round }, "weakened");
      await paused;
      for (const command of commands) if (!this.closed.signal.aborted) await this.commit(command, seat);
      this.isThinking = false;
      this.wake();
    } catch (error) {
      this.isThinking = false;
      // A refusal means that the match moved on while the bot thought.
      if (error instanceof Refused) return this.wake();
      this.listener.fail(error);
      this.wakeIn(RETRY_MS);
    }
  }
}
