import "./below.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { usePart } from "../../ui/useLoaded";
import { ChatButton } from "./ChatButton";
import { ChatPanel } from "./ChatPanel";
import { MoveList } from "./MoveList";
import type { RoundSoFar } from "./moves";
import type { Sitting } from "./sitting";
import { Tool } from "./Tool";
import { useChat } from "./useChat";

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

const resultCard = () => import("./result/Result");

function Result(props: Sitting & { fresh: boolean }) {
  const { value: Card } = usePart(resultCard);
  return Card ? <Card {...props} /> : null;
}

/** The row of buttons, and what they open: one thing at a time on a phone. */
export function Below({ docked, drawer, setDrawer, children, ...props }: Props) {
  const { session, state, table, onLook } = props;
  const ended = table.outcome !== null;
  const [summons, setSummons] = useState(0);
  const [arrivedAt] = useState(state.seq);
  const row = useRef<HTMLDivElement>(null);
  const hasChat = state.may.includes("chat") && state.status !== "waiting";
  const hasMoves = state.status === "playing" && !props.play.setUp?.underway(table.view);
  const chatting = hasChat && (docked || drawer === "chat");
  const chat = useChat(session, state, chatting);

  // Someone who is writing is not interrupted.
  useLayoutEffect(() => {
    if (drawer !== "chat" || !hasChat) setDrawer(ended ? "result" : null);
  }, [ended, hasChat]);

  function toggle(wanted: Drawer) {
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
      {ended && (docked || drawer === "result") && <Result {...props} fresh={state.seq > arrivedAt} />}
      {hasMoves && (docked || drawer === "moves") && <MoveList {...props} />}
      {chatting && <ChatPanel {...props} chat={chat} summons={summons} />}
    </div>
  );
}
