import { t } from "../../i18n";
import type { Claim, ClaimKind, Command, Offer, State } from "../../wire";
import type { Sitting } from "./sitting";
import { brief, friendOf, scoreText } from "./table";
import { clockFace, isSlow } from "./time";
import { offerText } from "./words";

export interface Choice {
  label: string;
  command: Command;
  /** The question that is asked first. */
  confirm?: { question: string; consequence: string; action: string };
}

/** The question or wait that the player is shown just now, such as a draw offer. */
export interface Prompt {
  /** A `loud` one takes the place of the news, and an `unseen` one is only announced. */
  tone: "loud" | "plain" | "quiet" | "unseen";
  text: string;
  /** Changes every second, so it is not announced. */
  countdown?: string;
  choices?: Choice[];
}

export interface Waits {
  /** The friend has been away for more than a moment. */
  missed: boolean;
  /** The seconds until a claim opens. */
  claim: number;
  /** The seconds until Ready or Next round is due. */
  ready: number;
}

export function questionBefore(
  deed: "draw" | "callOff" | "withdraw" | "dismiss",
  name = "",
): Required<Choice>["confirm"] {
  return {
    question: t(`confirm-${deed}-question`),
    consequence: t(`confirm-${deed}-consequence`, { name }),
    action: t(`confirm-${deed}-action`),
  };
}

export function dismissal(name: string): Required<Choice> {
  const confirm = questionBefore("dismiss", name);
  return { label: confirm.action, command: { type: "dismiss" }, confirm };
}

export function offerCommand({ state: { round, turn } }: Sitting, offer: Offer): Command {
  return { type: "offer", round, turn, offer };
}

function claiming(kind: ClaimKind, { falls_short }: Claim, { table }: Sitting): Choice {
  const command: Command = { type: "claim", as: kind };
  if (kind === "unfinished") {
    const confirm = questionBefore("callOff");
    return { label: confirm.action, command, confirm };
  }
  if (!falls_short) return { label: t("absence-win"), command };
  const key = falls_short[0] === falls_short[1] ? "absence-finishDrawn" : "absence-finishLost";
  return { label: t(key, { score: scoreText(table, falls_short) }), command };
}

/** What comes of it if Ready or Next round is not pressed in these seconds. */
export function deadlineText(state: State, seconds: number): string | undefined {
  const { ready_in_ms, status, awaiting, clock, you } = state;
  const time = clockFace(seconds);
  if (ready_in_ms === undefined || you === null) return undefined;
  if (!isSlow(state)) return t("absence-goesOn", { time });
  if (status === "round_over") return clock?.running === you ? t("absence-nextRoundDue", { time }) : undefined;
  return awaiting.includes(you) ? t("absence-readyDue", { time }) : undefined;
}

export function promptOf(sitting: Sitting, waits: Waits): Prompt | null {
  const { session, state, table } = sitting;
  const { claim, clock, you, seq } = state;
  const waiting = session.pending.value.find(({ type }) => type !== "act" && type !== "chat");
  if (waiting && session.health.value !== "up") {
    return { tone: "plain", text: t(waiting.type === "resign" ? "connection-resigning" : "connection-pending") };
  }

  const friend = friendOf(state);
  if (friend === null || you === null) return null;
  const name = brief(table.names[friend]);
  const away = t("news-away", { name });
  const received = state.offers[friend];
  const decline: Command = { type: "decline", seq };
  const countdown = deadlineText(state, waits.ready);
  const timed = clock !== null && !state.clock_waits;

  if (claim && waits.claim === 0 && (timed || !received)) {
    const choices = claim.as.toReversed().map((kind) => claiming(kind, claim, sitting));
    if (timed) return { tone: "loud", text: t("absence-notBack", { name }), choices };
    return { tone: "quiet", text: state.clock_waits ? t("absence-clockWaits") : away, choices };
  }
  if (received) {
    const accept = { label: t("offers-accept"), command: offerCommand(sitting, received) };
    const refuse = { label: t("offers-decline"), command: decline };
    const text = offerText(state, table) ?? "";
    // The next round is no question, and has its own button. Declining it would not stop its deadline.
    if (received === "next_round") return { tone: "plain", text, countdown, choices: countdown ? [] : [refuse] };
    return { tone: "loud", text, choices: [accept, refuse] };
  }
  const choices = state.offers[you] ? [{ label: t("offers-withdraw"), command: decline }] : [];
  // Before the clock starts, an absent friend is probably still in the app from which they sent the link.
  if (claim && waits.missed && !state.clock_waits) {
    const claimIn = t("absence-claimIn", { time: clockFace(waits.claim) });
    return {
      tone: timed ? "plain" : "quiet",
      text: timed ? t("absence-gone", { name }) : away,
      countdown: claimIn,
      choices,
    };
  }
  if (choices.length > 0) return { tone: "quiet", text: t("offers-sent", { name }), countdown, choices };
  if (state.may.includes("dismiss") && state.last?.what === "joined" && !waits.missed) {
    return { tone: "quiet", text: "", countdown, choices: [{ ...dismissal(name), label: t("absence-wrongGuest") }] };
  }
  if (countdown) return { tone: state.awaiting.includes(friend) ? "quiet" : "plain", text: "", countdown };
  if (state.clock_waits) return { tone: "quiet", text: t("absence-clockWaits") };
  if (!waits.missed || state.status === "over" || isSlow(state)) return null;
  return { tone: clock || state.turn === 0 ? "quiet" : "unseen", text: away };
}
