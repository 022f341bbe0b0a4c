import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { rewriteAddress, route } from "../../browser/router";
import { heldSeat, holdSeat } from "../../browser/seats";
import { openSession } from "../../session";
import type { Session } from "../../session/session";

export const SEAT_FRAGMENT = "#seat=";

function tokenInAddress(): string | undefined {
  return location.hash.match(`^${SEAT_FRAGMENT}([A-Za-z0-9]+)`)?.[1];
}

/** Enters a room with the best token at hand: a private link's, then this browser's own, then none. */
export function useRoom(id: string): { session: Session; wrongLink: boolean; sit(token: string): void } {
  const [token, setToken] = useState(() => tokenInAddress() ?? heldSeat(id)?.token ?? null);
  const [wrongLink, setWrongLink] = useState(false);
  const session = useMemo(() => openSession(id, token), [id, token]);
  useLayoutEffect(() => () => session.close(), [session]);

  useLayoutEffect(() => {
    const brought = tokenInAddress();
    if (brought) setToken(brought);
    rewriteAddress(`r/${id}${["replay", "rules"].some((key) => route.value.query.has(key)) ? location.search : ""}`);
  }, [route.value]);

  const refused = session.tokenRefused.value;
  useLayoutEffect(() => {
    if (!refused) return;
    const own = heldSeat(id)?.token ?? null;
    if (token !== own) setWrongLink(true);
    setToken(token === own ? null : own);
  }, [session, refused]);

  const state = session.state.value;
  const seat = state?.you ?? null;
  // A finished game stays on the home page only while a rematch may still come of it.
  const listed = state?.status !== "over" || (seat !== null && state.offers[seat] !== null && !state.next_room);
  const rematch = state?.next_room;
  useLayoutEffect(() => {
    if (token === null || seat === null) return;
    holdSeat(id, { token, seat, listed });
    if (rematch && !heldSeat(rematch)) holdSeat(rematch, { token, seat, listed: true, muted: heldSeat(id)?.muted });
  }, [token, seat, listed, rematch]);

  return { session, wrongLink, sit: setToken };
}
