import "./commentary.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { useLasting } from "../../ui/useLasting";
import type { Choice } from "./prompts";
import { promptOf } from "./prompts";
import type { Sitting } from "./sitting";
import { friendOf } from "./table";
import { useCountdown } from "./time";
import type { News } from "./useNews";
import { whyEnded } from "./words";

function ChoiceButton({ choice, send, look }: { choice: Choice; send: Sitting["send"]; look: string }) {
  const [asking, setAsking] = useState(false);
  const { label, command, confirm } = choice;
  const meaning = command.type === "offer" ? command.offer : command.type;
  return (
    <>
      <button
        type="button"
        class={look}
        data-steady={meaning}
        onClick={() => (confirm ? setAsking(true) : send(command))}
      >
        {label}
      </button>
      {asking && confirm && (
        <Confirm words={confirm} onConfirm={() => void send(command)} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

/** A friend who has just joined, or who reloads the page, is without a socket for about this long. */
const BLINK_MS = 1_500;

interface Props extends Sitting {
  /** Whether it is the viewer's to act. */
  active: boolean;
  status: string;
  news: News;
}

/** Whose turn it is, what just happened, and what awaits an answer. It keeps its height, so the board holds still. */
export function Commentary({ active, status, news, ...sitting }: Props) {
  const { session, state, table, play, send } = sitting;
  // A screen reader does not announce a live region's first content, so it is inserted again after the first drawing.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);
  const friend = friendOf(state);
  const prompt = promptOf(sitting, {
    missed: useLasting(friend !== null && !state.seats[friend].online, BLINK_MS),
    claim: useCountdown(session, state.claim?.in_ms ?? 0, true),
    ready: useCountdown(session, state.ready_in_ms ?? 0, true),
  });
  const loud = prompt?.tone === "loud";
  // It takes the place of the news, except for a screen reader, which gets both.
  const ending = table.outcome && whyEnded(state, table, table.outcome, play);
  const won = table.you !== null && state.winner === table.you;
  const side = table.you !== null && play.side?.(table, table.you);
  const bearings = [
    state.rounds > 1 && t("table-thisRound", { round: state.round }),
    side && `${t("visitor-side")}: ${side.name}`,
  ];
  const lookOf = (index: number) => (loud ? `button ${index === 0 ? "primary" : ""}` : "text-link");

  return (
    <div class="commentary" data-seat={active ? state.you : null} data-won={won} data-tone={prompt?.tone}>
      <p role="status">
        <span key={String(settled)}>{status}</span>
      </p>
      <p class={`news ${loud && !ending ? "unseen" : ""}`} aria-live="polite">
        <span key={news.serial} class={ending ? "unseen" : undefined}>
          {news.text}
        </span>
        {ending && <span> {ending}</span>}
      </p>
      <div class="prompt">
        <p class={prompt?.tone === "unseen" ? "unseen" : undefined}>
          <span aria-live="polite">{prompt?.text}</span> {prompt?.countdown}
        </p>{" "}
        <div class="prompt-choices">
          {prompt?.choices?.map((choice, index) => (
            <ChoiceButton key={choice.label} choice={choice} send={send} look={lookOf(index)} />
          ))}
        </div>
      </div>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {settled && bearings.filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
