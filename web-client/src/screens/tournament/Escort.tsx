import { useEffect, useState } from "preact/hooks";
import { navigate, route } from "../../platform/router";
import { places } from "../../session/player/places";
import type { State } from "../../wire";
import { useUsher, visited } from "./usher";

/** Long enough to see how the game ended. */
const LINGER_MS = 5_000;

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
  useUsher(playing || next === state.room ? null : next);
  return null;
}
