import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../platform/sounds";
import { visible } from "../../platform/visibility";
import { amendSeat, heldSeat } from "../../session/seats";
import type { Session } from "../../session/session";
import type { ChatLine, State } from "../../wire";
import { inOwnWords } from "./Consent";

export interface Chat {
  lines: ChatLine[];
  unread: ChatLine[];
  /** The newest unread line, if it came during this visit. */
  fresh: ChatLine | undefined;
  muted: boolean;
  draft: string;
  setDraft(change: (draft: string) => string): void;
  /** Where the reader has scrolled back to. Null follows the newest line. */
  scroll: { current: number | null };
}

/** By room. They outlast a visit to the rules or a replay, and go along to a rematch. */
const drafts = new Map<string, string>();

/** What the chat must keep while it is closed. */
export function useChat(session: Session, state: State, open: boolean): Chat {
  const [arrivedAt] = useState(state.seq);
  const [draft, setDraft] = useState(drafts.get(session.id) ?? "");
  const scroll = useRef<number | null>(null);
  const { muted = false, read = 0 } = heldSeat(session.id) ?? {};
  const lines = session.chat.value
    .filter(({ seat }) => !muted || seat === state.you)
    .map((line) => ({ ...line, text: inOwnWords(state, line.text) }));
  const unread = lines.filter(({ seat, seq, earlier }) => seat !== state.you && seq > read && !earlier);
  const latest = unread.at(-1);
  const fresh = latest && latest.seq > arrivedAt ? latest : undefined;
  drafts.set(state.next_room ?? session.id, draft);

  useLayoutEffect(() => {
    if (latest && open && visible.value) amendSeat(session.id, { read: latest.seq });
  }, [latest?.seq, open, visible.value]);

  useLayoutEffect(() => fresh && sound("chat"), [fresh?.seq]);

  return { lines, unread, fresh, muted, draft, setDraft, scroll };
}
