import "./chat-panel.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { notePlace } from "../../session/player/notes";
import { drafts, returnToDraft, setDraft } from "../../session/remote/unsent";
import { Icon } from "../../ui/Icon";
import { LIMITS } from "../../wire";
import { mutedRooms } from "../strangers/searching";
import { type Chat, groupIn, inOwnWords } from "./Chat";
import { allows, Consent } from "./Consent";
import type { Sitting } from "./sitting";

/** This near its end, the log follows new lines. */
const END_PX = 12;

interface Props extends Sitting {
  chat: Chat;
  /** Rises each time that the player asks for the chat, which then takes the focus. */
  summons: number;
}

export default function ChatPanel({ chat, summons, ...sitting }: Props) {
  const { session, state, table, send, tell } = sitting;
  const { lines, muted, scroll } = chat;
  const draft = drafts.value[session.id] ?? "";
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  /** How far from the log's end the reader was on asking for older lines, which then go in above. */
  const fromEnd = useRef<number | null>(null);
  /** A screen reader is not read the lines before this one as they are added. */
  const [firstShown] = useState(lines[0]?.seq ?? 0);
  const readOlder = session.readOlderChat?.value;
  const pending = session.pending.value.flatMap((command) => (command.type === "chat" ? [command.text] : []));

  useLayoutEffect(() => {
    // On a phone, focusing the field would raise a keyboard over the phrases.
    if (summons > 0) (matchMedia("(pointer: coarse)").matches || !field.current ? log : field).current?.focus();
  }, [summons]);

  useLayoutEffect(() => {
    if (log.current && fromEnd.current !== null) scroll.current = log.current.scrollHeight - fromEnd.current;
    fromEnd.current = null;
    log.current?.scrollTo(0, scroll.current ?? log.current.scrollHeight);
  }, [lines.length, pending.length, state.status]);

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: { currentTarget: HTMLElement }) {
    scroll.current = scrollHeight - clientHeight - scrollTop < END_PX ? null : scrollTop;
  }

  function showOlder() {
    fromEnd.current = log.current && log.current.scrollHeight - log.current.scrollTop;
    // The button scrolls out of sight, or goes.
    log.current?.focus();
    readOlder?.().catch((error) => tell(failureText(failureOf(error))));
  }

  function toggleMute() {
    notePlace(session.id, "muted", !muted);
    if (!state.strangers) return;
    mutedRooms.update((rooms) => (muted ? rooms.filter((room) => room !== session.id) : [session.id, ...rooms]));
  }

  function say(text: string) {
    scroll.current = null;
    return send({ type: "chat", text });
  }

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft(session.id, "");
    if (await say(text)) returnToDraft(session.id, text);
  }

  return (
    <section class="drawer card chat" aria-label={t("chat-title")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat-log" role="log" aria-label={t("chat-title")} tabIndex={0} onScroll={onScroll}>
        {readOlder && (
          <button type="button" class="text-link" onClick={showOlder}>
            {t("chat-older")}
          </button>
        )}
        {lines.map(({ seq, seat, text, earlier }) => (
          <p
            key={seq}
            class="chat-line"
            data-mine={seat === state.you}
            data-earlier={earlier}
            aria-live={seq < firstShown ? "off" : undefined}
          >
            <span class="unseen">{table.names[seat]}: </span>
            {groupIn(text) ? <a href={`g/${groupIn(text)}`}>{text}</a> : <bdi>{text}</bdi>}
          </p>
        ))}
        {pending.map((text, index) => (
          <div key={index} class="chat-line" data-mine data-pending aria-live="off">
            <bdi>{inOwnWords(state, text)}</bdi> <small>{t("chat-sending")}</small>
          </div>
        ))}
        {(muted || lines.length + pending.length === 0) && (
          <p class="muted">{muted ? t("chat-muted") : t("chat-empty")}</p>
        )}
      </div>
      <div class="chat-phrases">
        {t.lines("chat-phrases").map((text, index) => (
          <button
            key={text}
            type="button"
            class="button"
            data-steady
            onClick={() => say(state.strangers?.phrases[index] ?? text)}
          >
            {text}
          </button>
        ))}
      </div>
      <form class="chat-form" onSubmit={submit}>
        <button
          type="button"
          class="button quiet"
          role="switch"
          aria-checked={muted}
          aria-label={t("chat-mute")}
          title={t("chat-mute")}
          onClick={toggleMute}
        >
          <Icon name="mute" />
        </button>
        {allows(state, "chat") ? (
          <>
            <input
              ref={field}
              class="field"
              dir="auto"
              aria-label={t("chat-message")}
              placeholder={t("chat-message")}
              autocomplete="off"
              enterkeyhint="send"
              maxLength={LIMITS.chat}
              value={draft}
              onInput={({ currentTarget: { value } }) => setDraft(session.id, value)}
            />
            <button type="submit" class="button primary" aria-label={t("chat-send")}>
              <Icon name="send" />
            </button>
          </>
        ) : (
          <Consent {...sitting} permission="chat" />
        )}
      </form>
    </section>
  );
}
