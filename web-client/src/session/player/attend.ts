import { computed, effect } from "@preact/signals";
import { visible } from "../../platform/visibility";
import type { Place } from "../../wire";
import { clearNoticesOf } from "../notices";
import type { Session } from "../session";
import { askAsPlayer } from "./keys";
import { lineHealth, openRoom } from "./line";
import { playerName } from "./notes";
import { markSeen, matchOf, momentIn, serverPlaces, showsOwnName } from "./places";

/** A new name waits this long, so that typing it in another tab sends one command. */
const RENAME_PAUSE_MS = 1_000;

/**
 * While a match is on the screen, marks it as seen, clears its notifications, and gives its seat the player's name.
 * Returns a function that stops this.
 */
export function attend(session: Session): () => void {
  if (!session.portable) return () => {};
  const { id } = session;
  // A board stored by an earlier visit may be out of date, so only a state from the server counts.
  const seated = computed(() => (session.state.value?.you === null || !session.heardAt ? null : session.state.value));
  const moment = computed(() => seated.value && momentIn(seated.value));
  const isLongOver = computed(() => seated.value?.status === "over" && lineHealth.value === "up" && !matchOf(id));
  const nameToGive = computed(() => {
    const state = seated.value;
    const takesName = state?.may_rename && state.status !== "over" && state.opponent === "friend";
    return takesName && showsOwnName(state) ? playerName.given : undefined;
  });

  openRoom.value = id;
  const stops = [
    computed(() => visible.value && moment.value).subscribe((seen) => seen && markSeen([[id, seen]])),
    effect(() => void (visible.value && clearNoticesOf(id))),
    // The player's socket lists only the latest games, so an older game's notes are fetched.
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
    if (openRoom.peek() === id) openRoom.value = null;
  };
}
