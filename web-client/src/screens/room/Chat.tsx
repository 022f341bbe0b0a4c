import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amendSeat, heldSeat } from "../../browser/seats";
import { sound } from "../../browser/sounds";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { ChatLine } from "../../wire";
import { ChatPanel } from "./ChatPanel";
import type { Sitting } from "./sitting";

const BUBBLE_MS = 5_000;

export function Chat(sitting: Sitting) {
  const { session, state, table } = sitting;
  const [open, setOpen] = useState(false);
  const [bubble, setBubble] = useState<ChatLine | null>(null);
  const [arrivedAt] = useState(state.seq);
  const toggle = useRef<HTMLButtonElement>(null);
  const { muted = false, read = 0 } = heldSeat(session.id) ?? {};
  const lines = session.chat.value.filter(({ seat }) => !muted || seat === state.you);
  const unread = lines.filter(({ seat, seq }) => seat !== state.you && seq > read);
  const latest = unread.at(-1);

  useLayoutEffect(() => {
    if (latest && open) amendSeat(session.id, { read: latest.seq });
  }, [latest, open]);

  useLayoutEffect(() => {
    const fresh = latest && latest.seq > arrivedAt;
    if (fresh) sound("chat");
    setBubble(fresh && !open ? latest : null);
    const timer = setTimeout(() => setBubble(null), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  function close() {
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <>
      <button
        ref={toggle}
        type="button"
        class="button quiet chat-toggle"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="chat" />
        {t().chat.title}
        {unread.length > 0 && (
          <span class="chat-unread" role="img" aria-label={t().chat.unread(unread.length)}>
            {unread.length}
          </span>
        )}
      </button>
      <p class="chat-bubble" aria-live="polite">
        {bubble && (
          <span key={bubble.seq}>
            <bdi>{table.names[bubble.seat]}</bdi>: {bubble.text}
          </span>
        )}
      </p>
      {open && <ChatPanel {...sitting} lines={lines} muted={muted} onClose={close} />}
    </>
  );
}
