import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate, route } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import { places } from "../../session/player/places";
import type { State } from "../../wire";
import { isSlow } from "../room/time";

/** Long enough to see how the game ended. */
const LINGER_MS = 5_000;

/** The rooms that the player has been in. One who leaves a game to see the standings is not sent straight back. */
const visited = new Set<string>();

/** Takes a player to each new game of theirs. */
export function useEscortTo(room: string | null): void {
  useLayoutEffect(() => {
    if (!room || visited.has(room)) return;
    visited.add(room);
    sound("call");
    callBack(t("tournament-place-playing"));
    navigate(`r/${room}`);
  }, [room]);
}

/** Draws nothing. From a tournament's room it leads a player back to the standings, or on to their next game. */
export default function Escort({ state }: { state: State }) {
  const playing = state.you !== null && state.status !== "over";
  const [played, setPlayed] = useState(playing);
  if (playing) visited.add(state.room);

  // A player who has opened the review stays there until their next game.
  const reviewing = route.value.query.has("replay");
  useEffect(() => {
    if (playing || reviewing) return setPlayed(playing);
    if (!played) return undefined;
    const timer = setTimeout(() => navigate(`t/${state.tournament}`), LINGER_MS);
    return () => clearTimeout(timer);
  }, [playing, played, reviewing]);

  const place = places.value.find(({ id }) => id === state.tournament);
  const next = place?.kind === "tournament" ? place.you.room : null;
  useEscortTo(playing || isSlow(state) || next === state.room ? null : next);
  return null;
}
