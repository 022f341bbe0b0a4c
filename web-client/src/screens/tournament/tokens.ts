import { useLayoutEffect, useState } from "preact/hooks";
import { rewriteAddress, route } from "../../platform/router";
import { dropTournament, heldTournament, holdTournament } from "../../session/tournaments";
import { SEAT_FRAGMENT } from "../room/useRoom";
import { type Feed, useFeed } from "./feed";
import { titleOf } from "./text";

/** By tournament, the token with which this tab plays. It beats the one that the browser holds. */
export const tabTokens = new Map<string, string>();

export function tokenFor(id: string): string | null {
  const held = heldTournament(id);
  return tabTokens.get(id) ?? (held?.title === undefined ? null : held.token);
}

function tokenInAddress(): string | undefined {
  return location.hash.match(`^${SEAT_FRAGMENT}([A-Za-z0-9]+)`)?.[1];
}

/** Enters with the best token at hand: a private link's, then this browser's own, then none. */
export function useEntry(id: string, interest: "standings" | "wall") {
  const [brought, setBrought] = useState(() => tokenInAddress() ?? tokenFor(id));
  const [wrongToken, setWrongToken] = useState(false);
  const feed: Feed = useFeed(id, brought ?? tokenFor(id), interest);
  const { token } = feed;

  useLayoutEffect(() => {
    const linked = tokenInAddress();
    if (linked) setBrought(linked);
    rewriteAddress(`t/${id}${interest === "wall" ? "?projector" : ""}`);
  }, [route.value]);

  const refused = feed.tokenRefused.value;
  useLayoutEffect(() => {
    if (!refused || token === null) return;
    if (tabTokens.get(id) === token) tabTokens.delete(id);
    dropTournament(id, token);
    setWrongToken(true);
    setBrought(null);
  }, [feed, refused]);

  const [view, you] = [feed.view.value, feed.you.value];
  const [title, over] = [view && titleOf(view), view?.status === "over"];
  useLayoutEffect(() => {
    if (token === null || !you || title === null) return;
    tabTokens.set(id, token);
    holdTournament({ id, token, title, organiser: you.organiser, over });
  }, [feed, title, over, you !== null]);

  const gone = feed.health.value === "gone";
  useLayoutEffect(() => void (gone && token !== null && dropTournament(id, token)), [gone]);

  return { feed, wrongToken: wrongToken && token === null, enter: setBrought };
}
