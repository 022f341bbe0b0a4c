import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SEATS } from "../../games/board/seats";
import { rewriteAddress, route } from "../../platform/router";
import { openSession } from "../../session";
import { attend } from "../../session/player/attend";
import { useLinkToken } from "../../session/player/entry";
import { seatQuery } from "../../session/player/places";
import type { Session } from "../../session/session";

/** The session of the room on the screen. Who sits where, and what was refused, are that session's own signals. */
export function useRoom(id: string): Session {
  const { query } = route.value;
  const link = useLinkToken();
  const [seat] = useState(SEATS.find((seat) => query.get("seat") === String(seat)));
  const session = useMemo(() => openSession(id, link, seat), [id, link, seat]);
  useLayoutEffect(() => {
    const leave = attend(session);
    return () => {
      leave();
      session.close();
    };
  }, [session]);

  // The address keeps what a reload needs, and loses a private link's token.
  const state = session.state.value;
  const second = (state && seatQuery(state)) || (link === null && seat !== undefined && `seat=${seat}`);
  useLayoutEffect(() => {
    const kept = new URLSearchParams(query.has("replay") || query.has("rules") ? location.search : "");
    kept.delete("seat");
    const parts = [String(kept), second].filter(Boolean);
    rewriteAddress(`r/${id}${parts.length > 0 ? "?" : ""}${parts.join("&")}`);
  }, [route.value, second]);

  return session;
}
