import { t } from "../../i18n";
import type { ClaimKind, Command, Offer } from "../../wire";
import type { Sitting } from "./sitting";
import { friendOf } from "./table";
import { clockFace, isSlow } from "./time";
import { offerText } from "./words";

export interface Choice {
  label: string;
  command: Command;
  /** The question that is asked first. */
  confirm?: { question: string; consequence: string; action: string };
}

/** The one thing that stands between the players just now. */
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
  /** The seconds until Ready or Next round is pressed for whoever is late. */
  ready: number;
}

export function dismissal(name: string): Required<Choice> {
  const confirm = {
    question: t("confirm-dismiss-question"),
    action: t("confirm-dismiss-action"),
    consequence: t("confirm-dismiss-consequence", { name }),
  };
  return { label: t("confirm-dismiss-action"), command: { type: "dismiss" }, confirm };
}

export function offerCommand({ state: { round, turn } }: Sitting, offer: Offer): Command {
  return { type: "offer", round, turn, offer };
}

function claiming(kind: ClaimKind): Choice {
  const command: Command = { type: "claim", as: kind };
  return kind === "win"
    ? { label: t("absence-win"), command }
    : {
        label: t("confirm-callOff-action"),
        command,
        confirm: {
          question: t("confirm-callOff-question"),
          consequence: t("confirm-callOff-consequence"),
          action: t("confirm-callOff-action"),
        },
      };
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
  const name = table.names[friend];
  const received = state.offers[friend];
  const decline: Command = { type: "decline", seq };
  const timed = state.ready_in_ms !== undefined && !isSlow(state);
  const countdown = timed ? t("absence-goesOn", { time: clockFace(waits.ready) }) : undefined;

  if (claim && waits.claim === 0 && (clock || !received)) {
    const choices = claim.as.toReversed().map(claiming);
    return { tone: clock ? "loud" : "quiet", text: t(clock ? "absence-notBack" : "news-away", { name }), choices };
  }
  if (received) {
    const accept = { label: t("offers-accept"), command: offerCommand(sitting, received) };
    const refuse = { label: t("offers-decline"), command: decline };
    const text = offerText(state, table) ?? "";
    // The next round is no question, and has its own button.
    if (received === "next_round") return { tone: "plain", text, countdown, choices: [refuse] };
    return { tone: "loud", text, choices: [accept, refuse] };
  }
  const choices = state.offers[you] ? [{ label: t("offers-withdraw"), command: decline }] : [];
  if (claim && waits.missed) {
    const text = t(clock && !state.clock_waits ? "absence-gone" : "news-away", { name });
    return {
      tone: clock ? "plain" : "quiet",
      text,
      countdown: t("absence-claimIn", { time: clockFace(waits.claim) }),
      choices,
    };
  }
  if (choices.length > 0) return { tone: "quiet", text: t("offers-sent", { name }), countdown, choices };
  if (countdown) return { tone: state.awaiting.includes(friend) ? "quiet" : "plain", text: "", countdown };
  if (state.may.includes("dismiss") && state.last?.what === "joined" && !waits.missed) {
    return { tone: "quiet", text: "", choices: [{ ...dismissal(name), label: t("absence-wrongGuest") }] };
  }
  if (state.clock_waits) return { tone: "quiet", text: t("absence-clockWaits") };
  if (!waits.missed || state.status === "over" || isSlow(state)) return null;
  return { tone: clock || state.turn === 0 ? "quiet" : "unseen", text: t("news-away", { name }) };
}
