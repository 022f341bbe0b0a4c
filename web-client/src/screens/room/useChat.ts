import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../../net/site";
import { sound } from "../../platform/sounds";
import { visible } from "../../platform/visibility";
import { notePlace, placeNotes, unreadBefore } from "../../session/player/notes";
import { drafts, returnToDraft, setDraft } from "../../session/remote/unsent";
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
  setDraft(text: string): void;
  returnToDraft(text: string): void;
  /** Where the reader has scrolled back to. Null follows the newest line. */
  scroll: { current: number | null };
}

/** The group whose link is the whole of a line. Only its id is taken, so a line never leads to another site. */
export function groupIn(text: string): string | undefined {
  return text.startsWith(linkTo("g/")) ? text.match(/\/g\/([a-z0-9]+)(\?lang=\w+)?$/)?.[1] : undefined;
}

/** What the chat must keep while it is closed. */
export function useChat(session: Session, state: State, open: boolean): Chat {
  const [arrivedAt] = useState(state.seq);
  const draft = drafts.value[session.id] ?? "";
  const scroll = useRef<number | null>(null);
  const { muted, read } = placeNotes(session.id);
  const lines = session.chat.value
    .filter(({ seat }) => !muted || seat === state.you)
    .map((line) => ({ ...line, text: inOwnWords(state, line.text) }));
  const theirs = lines.filter(({ seat, seq }) => seat !== state.you && seq > read);
  const readBefore = theirs.filter(({ earlier }) => earlier).length - unreadBefore(session.id);
  const unread = theirs.slice(Math.max(readBefore, 0));
  const latest = unread.at(-1);
  const fresh = latest && latest.seq > arrivedAt ? latest : undefined;

  useLayoutEffect(() => {
    if (state.next_room && state.seq > arrivedAt) setDraft(state.next_room, draft);
  }, [state.next_room]);

  useLayoutEffect(() => {
    if (latest && open && visible.value) notePlace(session.id, "read", latest.seq);
  }, [latest?.seq, open, visible.value]);

  useLayoutEffect(() => fresh && sound("chat"), [fresh?.seq]);

  return {
    lines,
    unread,
    fresh,
    muted,
    draft,
    scroll,
    setDraft: (text) => setDraft(session.id, text),
    returnToDraft: (text) => returnToDraft(session.id, text),
  };
}
