import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { rewriteAddress, route } from "../../platform/router";
import { openSession } from "../../session";
import { onlineSeats } from "../../session/keyring";
import { matchOf, noteState } from "../../session/matches";
import { useNotices } from "../../session/notices";
import { amendSeat, followRematch, heldSeat, heldSeats, holdSeat, isAccepted } from "../../session/seats";
import type { Session } from "../../session/session";
import { refresh } from "../home/games/useCurrent";

export const SEAT_FRAGMENT = "#seat=";

function tokenInAddress(): string | undefined {
  return location.hash.match(`^${SEAT_FRAGMENT}([A-Za-z0-9]+)`)?.[1];
}

/**
 * A rematch may have been agreed after its player left, so that this browser has never heard of its room. The matches
 * that it does know lead there. Tells whether they are still being asked after.
 */
function useSeekRematch(unseated: boolean): boolean {
  const [sought, setSought] = useState(false);
  const leads = unseated ? onlineSeats().filter((held) => !matchOf(held)?.next_room) : [];
  const done = () => setSought(true);
  // What is found is a seat, and may lead on to a later rematch.
  useEffect(() => {
    if (leads.length > 0) refresh(leads).then(done, done);
  }, [unseated, heldSeats.value.length]);
  return leads.length > 0 && !sought;
}

interface Entry {
  session: Session;
  /** The viewer may turn out to have a seat. */
  seeking: boolean;
  wrongLink: boolean;
  sit(token: string): void;
}

/**
 * Enters a room with the best token at hand: a private link's, then this browser's own, then none. A tab in which a
 * room's second seat is played has `?second` in its address, so the room's plain link still opens the first.
 */
export function useRoom(id: string): Entry {
  const own = (route.value.query.has("second") && heldSeat(id, true)) || heldSeat(id);
  const [token, setToken] = useState(() => tokenInAddress() ?? own?.token ?? null);
  const [wrongLink, setWrongLink] = useState(false);
  const session = useMemo(() => openSession(id, token), [id, token]);
  useLayoutEffect(() => () => session.close(), [session]);
  const held = heldSeats.value.find((held) => held.room === id && held.token === token);

  useLayoutEffect(() => {
    const brought = tokenInAddress();
    if (brought) setToken(brought);
    const query = new URLSearchParams(
      ["replay", "rules"].some((key) => route.value.query.has(key)) ? location.search : "",
    );
    query.delete("second");
    const parts = [String(query), held?.second && "second"].filter(Boolean);
    rewriteAddress(`r/${id}${parts.length > 0 ? "?" : ""}${parts.join("&")}`);
  }, [route.value, held?.second]);

  // The device's keyring may bring the seat back after the page has opened.
  const accepted = own && isAccepted(own) ? own.token : null;
  useLayoutEffect(() => setToken((token) => token ?? accepted), [accepted]);

  const refused = session.tokenRefused.value;
  useLayoutEffect(() => {
    if (!refused || token === null) return;
    if (held) amendSeat(id, { listed: false }, token);
    else setWrongLink(true);
    setToken(token === own?.token ? null : (own?.token ?? null));
  }, [session, refused]);

  const state = session.state.value;
  const seat = state?.you ?? null;
  useLayoutEffect(() => {
    if (token !== null && seat !== null) holdSeat(id, { token, seat, listed: true });
  }, [token, seat]);

  useLayoutEffect(() => {
    if (!held || !state || seat === null) return;
    noteState(held, state, session.health.value === "up" ? session.chat.value : undefined);
    if (state.next_room) followRematch(id, state.next_room);
  }, [held?.token, state?.seq, seat]);

  useNotices(held, session.health.value === "up");

  const seeking = useSeekRematch(token === null && state?.tally !== undefined);

  return { session, seeking, wrongLink, sit: setToken };
}
