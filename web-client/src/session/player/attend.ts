import { computed, effect, signal } from "@preact/signals";
import { visible } from "../../platform/visibility";
import type { Id, Place } from "../../wire";
import { clearNoticesOf } from "../notices";
import type { Session } from "../session";
import { askAsPlayer } from "./keys";
import { lineHealth, openRoom } from "./line";
import { playerName } from "./notes";
import { markSeen, matchOf, momentIn, seatQuery, serverPlaces } from "./places";

/** Typing a name in another tab sends one command. */
const RENAME_PAUSE_MS = 1_000;

/** A rematch that was agreed in the open room, whose own screen tells of it. */
export const rematchInSight = signal<Id | null>(null);

/** All that follows for the player from having a match on the screen. Gives a way to stop. */
export function attend(session: Session): () => void {
  if (!session.portable) return () => {};
  const { id } = session;
  // The board of an earlier visit tells nothing of the match as it is.
  const seated = computed(() => (session.state.value?.you === null || !session.heardAt ? null : session.state.value));
  const moment = computed(() => seated.value && momentIn(seated.value));
  const isLongOver = computed(() => seated.value?.status === "over" && lineHealth.value === "up" && !matchOf(id));
  // Strangers never get the player's name, and the second of two seats is somebody else's.
  const nameToGive = computed(() => {
    const state = seated.value;
    const isOwn = state?.may_rename && state.status !== "over" && !state.strangers && !seatQuery(state);
    return isOwn && state?.opponent === "friend" ? playerName.given : undefined;
  });

  openRoom.value = id;
  let hadNoRematch = false;
  const stops = [
    computed(() => seated.value?.next_room).subscribe((next) => {
      rematchInSight.value = (hadNoRematch && next) || null;
      hadNoRematch ||= next === null;
    }),
    computed(() => visible.value && moment.value).subscribe((seen) => seen && markSeen([[id, seen]])),
    effect(() => void (visible.value && clearNoticesOf(id))),
    // The live line lists only the latest games, but an older one has its notes too.
    isLongOver.subscribe((isMissing) => {
      if (!isMissing) return;
      askAsPlayer<Place>(`places/${id}`).then(
        (place) =>
          serverPlaces.update((all) => [...all.filter((it) => it.id !== id), { ...place, heardAt: Date.now() }]),
        () => {},
      );
    }),
    effect(() => {
      const name = nameToGive.value;
      const rename = () => {
        const state = seated.peek();
        if (name && state && name !== state.seats[state.you ?? 0].name) void session.send({ type: "name", name });
      };
      const timer = setTimeout(rename, RENAME_PAUSE_MS);
      return () => clearTimeout(timer);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    if (openRoom.peek() === id) openRoom.value = rematchInSight.value = null;
  };
}
