import "./below.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Part } from "../../ui/lazy";
import { loadPart, useLoaded } from "../../ui/useLoaded";
import { Tool } from "./Actions";
import { ChatButton, useChat } from "./Chat";
import type { RoundSoFar } from "./moves";
import type { Sitting } from "./sitting";

export type Drawer = "chat" | "moves" | "result";

interface Props extends Sitting, RoundSoFar {
  /** There is room for the chat and the moves to stay open. */
  docked: boolean;
  drawer: Drawer | null;
  setDrawer(drawer: Drawer | null): void;
  past: number | null;
  onLook(past: number | null): void;
  /** The first of the row's buttons. */
  children: ComponentChildren;
}

const chatPanel = () => import("./ChatPanel");
const moveList = () => import("./MoveList");
const resultCard = () => import("./result/Result");

/** The board shrinks to make room for the result, so the last ship is first seen to go down at full size. */
const LAST_MOVE_MS = 1_400;

/** The row of buttons, and what they open: one thing at a time on a phone. */
export function Below({ docked, drawer, setDrawer, children, ...props }: Props) {
  const { session, state, table, onLook } = props;
  const ended = table.outcome !== null;
  const [summons, setSummons] = useState(0);
  const [arrivedAt] = useState(state.seq);
  const row = useRef<HTMLDivElement>(null);
  const hasChat = state.may.includes("chat") && state.status !== "waiting";
  const hasMoves = state.status === "playing" && !props.play.setUp?.underway(table.view);
  // It is downloaded before it is opened, so that a line can be written while the connection is down.
  const { value: ChatPanel } = useLoaded(hasChat, async () => (hasChat ? loadPart(chatPanel) : undefined));
  const chatting = hasChat && (docked || drawer === "chat");
  const chat = useChat(session, state, chatting && ChatPanel !== undefined);
  const reveal = useRef(0);

  useLayoutEffect(() => {
    // Someone who is writing is not interrupted.
    if (drawer === "chat" && hasChat) return undefined;
    const isMoving = state.seq > arrivedAt && state.last?.what === "move";
    const waits = ended && isMoving && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    setDrawer(ended && !waits ? "result" : null);
    if (waits) reveal.current = window.setTimeout(() => setDrawer("result"), LAST_MOVE_MS);
    return () => clearTimeout(reveal.current);
  }, [ended, hasChat]);

  function toggle(wanted: Drawer) {
    clearTimeout(reveal.current);
    onLook(null);
    setDrawer(drawer === wanted ? null : wanted);
  }

  function summonChat() {
    setSummons(summons + 1);
    if (!docked) toggle("chat");
  }

  function onKeyDown({ key, target }: KeyboardEvent) {
    if (key !== "Escape" || docked || !drawer || (target instanceof Element && target.closest("dialog"))) return;
    row.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    toggle(drawer);
  }

  const opener = (wanted: Drawer) => ({ "aria-expanded": drawer === wanted, onClick: () => toggle(wanted) });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the controls within
    <div class="below" onKeyDown={onKeyDown}>
      <div ref={row} class="actions">
        {children}
        {!docked && ended && <Tool icon="cup" label={t("table-result")} {...opener("result")} />}
        {!docked && hasMoves && <Tool icon="list" label={t("moves-title")} {...opener("moves")} />}
        {hasChat && <ChatButton chat={chat} table={table} open={chatting} onClick={summonChat} />}
      </div>
      {ended && (docked || drawer === "result") && <Part load={resultCard} props={props} />}
      {hasMoves && (docked || drawer === "moves") && <Part load={moveList} props={props} />}
      {chatting && ChatPanel && <ChatPanel {...props} chat={chat} summons={summons} />}
    </div>
  );
}
