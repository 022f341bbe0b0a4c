import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../../games/game";
import { numeral, t } from "../../i18n";
import { linkTo } from "../../net/site";
import { sound } from "../../platform/sounds";
import { visible } from "../../platform/visibility";
import { notePlace, placeNotes, unreadBefore } from "../../session/player/notes";
import { drafts, setDraft } from "../../session/remote/unsent";
import type { Session } from "../../session/session";
import type { ChatLine, State } from "../../wire";
import { Tool } from "./Actions";

export interface Chat {
  lines: ChatLine[];
  unread: ChatLine[];
  /** The newest unread line, if it came during this visit. */
  fresh: ChatLine | undefined;
  muted: boolean;
  /** Where the reader has scrolled back to. Null follows the newest line. */
  scroll: { current: number | null };
}

/** The group whose link is the whole of a line. Only its id is taken, so a line never leads to another site. */
export function groupIn(text: string): string | undefined {
  return text.startsWith(linkTo("g/")) ? text.match(/\/g\/([a-z0-9]+)(\?lang=\w+)?$/)?.[1] : undefined;
}

/** Strangers send a ready-made phrase in the server's words, and each reads it in their own language. */
export function inOwnWords({ strangers }: State, text: string): string {
  return t.lines("chat-phrases")[strangers?.phrases.indexOf(text) ?? -1] ?? text;
}

/** What the chat must keep while it is closed. */
export function useChat(session: Session, state: State, open: boolean): Chat {
  const [arrivedAt] = useState(state.seq);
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
    if (state.next_room && state.seq > arrivedAt) setDraft(state.next_room, drafts.peek()[session.id] ?? "");
  }, [state.next_room]);

  useLayoutEffect(() => {
    if (latest && open && visible.value) notePlace(session.id, "read", latest.seq);
  }, [latest?.seq, open, visible.value]);

  useLayoutEffect(() => fresh && sound("chat"), [fresh?.seq]);

  return { lines, unread, fresh, muted, scroll };
}

const BUBBLE_MS = 5_000;

interface ButtonProps {
  chat: Chat;
  table: Table;
  open: boolean;
  onClick(): void;
}

/** The chat's button, and a new line as it comes while the chat is closed. */
export function ChatButton({ chat: { unread, fresh }, table, open, onClick }: ButtonProps) {
  const [bubble, setBubble] = useState<ChatLine>();
  useLayoutEffect(() => {
    setBubble(open ? undefined : fresh);
    const timer = setTimeout(() => setBubble(undefined), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [fresh?.seq]);

  return (
    <>
      <Tool icon="chat" label={t("chat-title")} aria-expanded={open} onClick={onClick}>
        {unread.length > 0 && (
          <span class="chat-unread" role="img" aria-label={t("chat-unread", { count: unread.length })}>
            {numeral(unread.length)}
          </span>
        )}
      </Tool>
      <p class="chat-bubble" aria-live="polite">
        {bubble && (
          <span key={bubble.seq}>
            <bdi>{table.names[bubble.seat]}</bdi>: {bubble.text}
          </span>
        )}
      </p>
    </>
  );
}
