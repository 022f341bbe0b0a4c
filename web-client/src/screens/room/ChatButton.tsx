import "./chat.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../../games/game";
import { numeral, t } from "../../i18n";
import type { ChatLine } from "../../wire";
import { Tool } from "./Tool";
import type { Chat } from "./useChat";

const BUBBLE_MS = 5_000;

interface Props {
  chat: Chat;
  table: Table;
  open: boolean;
  onClick(): void;
}

/** The chat's button, and a new line as it comes while the chat is closed. */
export function ChatButton({ chat: { unread, fresh }, table, open, onClick }: Props) {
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
