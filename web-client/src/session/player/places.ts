/** The player's matches, tournaments and groups as last heard of, so that they show at once and with no network. */

import { computed } from "@preact/signals";
import { stored } from "../../platform/storage";
import { type Id, LIMITS, type OwnChallenge, type Place, type State, type Summary } from "../../wire";

/** How many matches on the device the home page lists. `/me` reads the older ones from their journals. */
const MOST_LOCAL = 20;

/** `heardAt` is when its clocks were true, by `Date.now()`. */
export type KnownPlace = Place & { heardAt: number };
export type Match = Extract<KnownPlace, { kind: "room" }>;
export type Group = Extract<KnownPlace, { kind: "group" }>;

/** What the player's socket lists: all that is unfinished, and the few that finished last. */
export const serverPlaces = stored<KnownPlace[]>("places", []);
/** The latest of the matches that are kept on this device. */
export const localPlaces = stored<KnownPlace[]>("local-places", []);

export const places = computed(() => [...serverPlaces.value, ...localPlaces.value]);
export const matches = computed(() => places.value.filter((place): place is Match => place.kind === "room"));
export const groups = computed(() => places.value.filter((place): place is Group => place.kind === "group"));

/** The player's own challenges, and those that they may take. */
const challenges = computed(() =>
  groups.value.flatMap((group) => group.you.challenges.map((challenge) => ({ ...challenge, group }))),
);

export type Challenge = OwnChallenge & { group: Group };

/** In a larger group, every open challenge would interrupt everybody. */
const MOST_CALLED_AT_ONCE = 12;

/** The challenges that call the player on any page. */
export const callingChallenges = computed(() =>
  challenges.value.filter(({ yours, to, group }) => !yours && (to !== null || group.size <= MOST_CALLED_AT_ONCE)),
);

export function challengeAt(room: Id): Challenge | undefined {
  return challenges.value.find((challenge) => challenge.room === room);
}

export function matchOf(room: Id): Match | undefined {
  return matches.value.find(({ id }) => id === room);
}

export function listLocalMatch(summary: Summary, state: State | null): void {
  const id = summary.room;
  localPlaces.update((all) => {
    const known = all.find((place) => place.id === id);
    const match: Match = { id, kind: "room", summary, state, notes: known?.notes ?? {}, heardAt: Date.now() };
    return [match, ...all.filter((place) => place !== known)].slice(0, MOST_LOCAL);
  });
}

/** The player's socket skips the room that is open, so its board is stored from here, for a visit with no network. */
export function rememberBoard(state: State, heardAt: number): void {
  const isOlder = (place: KnownPlace) =>
    place.kind === "room" &&
    place.id === state.room &&
    place.summary.you === state.you &&
    place.summary.seq <= state.seq;
  serverPlaces.update((all) => all.map((place) => (isOlder(place) ? { ...place, state, heardAt } : place)));
}

/** Changes whenever a match has news for the player, other than chat. */
export function momentIn({ status, round, turn, awaiting, offers, you }: State): string {
  const offered = offers[you === 0 ? 1 : 0];
  return status === "over" ? `over/${offered}` : [status, round, turn, awaiting.join(""), offered].join("/");
}

export function momentOf(place: Exclude<KnownPlace, Group>): string {
  if (place.kind !== "room") return `${place.status}/${place.you.room}`;
  return place.state ? momentIn(place.state) : `over/${place.summary.offered}`;
}

/** Whether a person is waiting for this player. A bot always is, and doesn't mind. */
export function isAwaited({ opponent, status, awaits_you, offered, next_room }: Summary): boolean {
  return opponent === "friend" && status !== "waiting" && !next_room && (awaits_you || offered !== null);
}

/** Whether other people may yet come to need the player there. */
export function mayCall(place: KnownPlace): boolean {
  if (place.kind === "room") return place.summary.opponent === "friend" && place.summary.status !== "over";
  return place.kind !== "tournament" || place.status !== "over";
}

const MOST_SEEN = 300;

/** What `momentOf` gave for each match when the player last saw it, in any tab. They are called only once it differs. */
export const seenMoments = stored<Record<Id, string>>("seen", {});

/** Stands in `seenMoments` for a challenge that the player has seen. */
export const CHALLENGED = "challenged";

export function markSeen(moments: [Id, string][]): void {
  if (moments.every(([id, moment]) => seenMoments.value[id] === moment)) return;
  seenMoments.update((all) => {
    const others = Object.entries(all).filter(([id]) => !moments.some(([marked]) => marked === id));
    return Object.fromEntries([...others, ...moments].slice(-MOST_SEEN));
  });
}

/**
 * On a live clock, a tournament's game is soon lost by a no-show, and whoever has accepted a challenge sits waiting.
 * So these call until they are opened or put off.
 */
export function isUrgent({ summary, state }: Match): boolean {
  const clock = state?.time_control;
  const isAwaiting = summary.origin === "group" && summary.status === "playing" && state?.clock_waits === true;
  return (summary.origin === "tournament" || isAwaiting) && !(clock?.per_move && clock.seconds >= LIMITS.slow_move);
}

/** A match with a person that this device last saw in play, and that has ended since. It stays listed until it is opened. */
export function endedUnseen({ id, summary }: Match): boolean {
  const { status, opponent, origin, offered, next_room } = summary;
  const hasEnded = status === "over" && opponent === "friend" && origin !== "tournament" && !offered && !next_room;
  return hasEnded && seenMoments.value[id]?.startsWith("over") === false;
}

/** Games that were already waiting when the page opened, or that its list shows, need no call. */
export function markAllSeen(): void {
  const seen = matches.value.filter((match) => !isUrgent(match) && !endedUnseen(match));
  markSeen(seen.map((match) => [match.id, momentOf(match)]));
}

export function markChallengesSeen(seen: { room: Id }[]): void {
  markSeen(seen.map(({ room }) => [room, CHALLENGED]));
}

/** A player who holds both seats of a room gets the one held first, unless the address names the other. */
export function seatQuery({ room, you, opponent }: State): string {
  const first = matchOf(room)?.summary.you ?? you;
  return opponent === "friend" && you !== null && you !== first ? `seat=${you}` : "";
}

/** Strangers never get the player's name, and the second of two seats is somebody else's. */
export function showsOwnName(state: State): boolean {
  return !state.strangers && !seatQuery(state);
}

/** The address of the match that follows, in the same seat. */
export function rematchAddress(state: State): string {
  return [`r/${state.next_room}`, seatQuery(state)].filter(Boolean).join("?");
}
