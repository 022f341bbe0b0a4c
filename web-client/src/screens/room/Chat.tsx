import "./chat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amendSeat, heldSeat } from "../../browser/seats";
import { sound } from "../../browser/sounds";
import { t } from "../../i18n";
import { Icon, IconButton } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import type { ChatLine } from "../../wire";
import type { Sitting } from "./sitting";

const LONGEST_MESSAGE = 500;
const BUBBLE_MS = 5_000;

export function Chat(sitting: Sitting) {
  const { room, state, table } = sitting;
  const [open, setOpen] = useState(false);
  const [bubble, setBubble] = useState<ChatLine | null>(null);
  const [arrivedAt] = useState(state.seq);
  const toggle = useRef<HTMLButtonElement>(null);
  const { muted = false, read = 0 } = heldSeat(room.id) ?? {};
  const lines = room.chat.value.filter(({ seat }) => !muted || seat === state.you);
  const unread = lines.filter(({ seat, seq }) => seat !== state.you && seq > read);
  const latest = unread.at(-1);

  useLayoutEffect(() => {
    if (latest && open) amendSeat(room.id, { read: latest.seq });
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
      {open && <Panel {...sitting} lines={lines} muted={muted} onClose={close} />}
    </>
  );
}

interface PanelProps extends Sitting {
  lines: ChatLine[];
  muted: boolean;
  onClose(): void;
}

function Panel({ room, state, table, send, lines, muted, onClose }: PanelProps) {
  const [draft, setDraft] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const words = t().chat;
  // On a phone, focusing the field would raise a keyboard over the phrases.
  useLayoutEffect(() => (matchMedia("(pointer: coarse)").matches ? log : field).current?.focus(), []);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.length]);

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft("");
    const refusal = await send({ type: "chat", text });
    if (refusal) setDraft((typedSince) => typedSince || text);
  }

  return (
    <section class="chat card" aria-label={words.title} onKeyDown={(event) => event.key === "Escape" && onClose()}>
      <div class="chat-head">
        <h2>{words.title}</h2>
        <Switch label={words.mute} on={muted} onChange={(on) => amendSeat(room.id, { muted: on })} />
        <IconButton icon="close" label={t().common.close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat-log" role="log" aria-label={words.title} tabIndex={0}>
        {lines.map(({ seq, seat, text }) => (
          <p key={seq} class="chat-line" data-mine={seat === state.you}>
            <span class="unseen">{table.names[seat]}: </span>
            <bdi>{text}</bdi>
          </p>
        ))}
        {(muted || lines.length === 0) && <p class="muted">{muted ? words.muted : words.empty}</p>}
      </div>
      <div class="chat-phrases">
        {words.phrases.map((text) => (
          <button key={text} type="button" class="button" onClick={() => send({ type: "chat", text })}>
            {text}
          </button>
        ))}
      </div>
      <form onSubmit={submit}>
        <input
          ref={field}
          class="field"
          dir="auto"
          aria-label={words.message}
          placeholder={words.message}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_MESSAGE}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" aria-label={words.send}>
          <Icon name="send" />
        </button>
      </form>
    </section>
  );
}
