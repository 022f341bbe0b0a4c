import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amendSeat } from "../../browser/seats";
import { t } from "../../i18n";
import { Icon, IconButton } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import type { ChatLine } from "../../wire";
import type { Sitting } from "./sitting";

const LONGEST_MESSAGE = 500;

interface Props extends Sitting {
  lines: ChatLine[];
  muted: boolean;
  onClose(): void;
}

export function ChatPanel({ session, state, table, send, lines, muted, onClose }: Props) {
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
        <Switch label={words.mute} on={muted} onChange={(on) => amendSeat(session.id, { muted: on })} />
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
