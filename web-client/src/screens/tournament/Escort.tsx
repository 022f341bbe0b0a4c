import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { navigate, route } from "../../platform/router";
import type { Session } from "../../session/session";
import { heldTournament } from "../../session/tournaments";
import type { State } from "../../wire";
import { useFeed } from "./feed";
import { tabTokens, tokenFor } from "./tokens";
import { noteVisit, useUsher } from "./usher";

/** Long enough to see how the game ended. */
const LINGER_MS = 5_000;

/** Draws nothing. From a tournament's room it leads a player back to the standings, or on to their next game. */
export default function Escort({ session, state }: { session: Session; state: State }) {
  const id = state.tournament ?? "";
  const ownToken = state.you === null ? null : session.token;
  const playing = ownToken !== null && state.status !== "over";
  const [played, setPlayed] = useState(playing);

  useLayoutEffect(() => {
    if (!playing) return;
    noteVisit(session.id);
    // A room's private link is all that another device may have been given.
    if (!heldTournament(id)?.organiser) tabTokens.set(id, ownToken);
  }, []);

  // Whoever has opened the review is left to read it until their next game.
  const reviewing = route.value.query.has("replay");
  useEffect(() => {
    if (playing || !played) return undefined;
    if (reviewing) return setPlayed(false);
    const timer = setTimeout(() => navigate(`t/${id}`), LINGER_MS);
    return () => clearTimeout(timer);
  }, [playing, played, reviewing]);

  const token = tokenFor(id) ?? ownToken;
  return playing || token === null ? null : <Lookout id={id} token={token} />;
}

function Lookout({ id, token }: { id: string; token: string }) {
  const feed = useFeed(id, token, "seat");
  useUsher(feed);
  const refused = feed.tokenRefused.value;
  useLayoutEffect(() => void (refused && feed.close()), [refused]);
  return null;
}
