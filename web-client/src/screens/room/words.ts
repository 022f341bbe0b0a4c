import { nameOrYou, other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { person, t } from "../../i18n";
import { failureText } from "../../net/failureText";
import type { Event, Outcome, Refusal, Seat, State } from "../../wire";
import { brief, friendOf } from "./table";

export function statusLine(state: State, table: Table, play: Play): string {
  const { outcome, awaiting, viewer, names } = table;
  if (outcome) {
    if (state.winner === null && state.called_off) return t("status-calledOff");
    if (state.rounds === 1) return verdict(table, outcome.winner, "only");
    return state.status === "over" ? verdict(table, state.winner, "match") : verdict(table, outcome.winner, "round");
  }
  if (state.status === "waiting") return viewer === null ? t("status-waitingForGuest") : t("status-waiting");
  const [next = table.first] = awaiting;
  if (play.setUp?.underway(table.view)) {
    if (viewer === null || !awaiting.includes(viewer)) return play.setUp.waitingFor(brief(names[next]));
    return table.you === null ? `${names[viewer]}: ${play.setUp.prompt()}` : play.setUp.prompt();
  }
  if (next === table.you) return t("status-yourTurn");
  // On one device the line changes when the board does.
  return t("status-turn", { name: brief(names[table.you === null ? (viewer ?? next) : next]) });
}

/** Of a round by itself. */
export function verdictOf(table: Table, { winner, reason }: Outcome): string {
  return reason === "unfinished" ? t("status-calledOff") : verdict(table, winner, "only");
}

function verdict({ you, names }: Table, winner: Seat | null, scope: "only" | "round" | "match"): string {
  if (winner === null) return t(`verdict-${scope}-drawn`);
  if (you === null) return t(`verdict-${scope}-named`, { name: names[winner] });
  return t(winner === you ? `verdict-${scope}-won` : `verdict-${scope}-lost`);
}

export function whyRoundEnded(table: Table, outcome: Outcome, play: Play): string {
  const { winner, reason } = outcome;
  if (winner !== null && (reason === "resignation" || reason === "timeout" || reason === "abandoned")) {
    return t(`endings-${reason}`, person(nameOrYou(table, other(winner))));
  }
  if (reason === "removed" && winner !== null) return t("endings-removed", person(nameOrYou(table, other(winner))));
  if (reason === "adjudication") return t("endings-adjudication");
  return play.ending(table, outcome) ?? t(reason === "unfinished" ? "endings-unfinished" : "endings-agreement");
}

export function whyEnded(state: State, table: Table, outcome: Outcome, play: Play): string {
  if (state.called_off)
    return state.winner === null ? t("endings-unfinished") : t("endings-decided", { why: t("endings-unfinished") });
  const final = state.results.at(-1) ?? outcome;
  const why = whyRoundEnded(table, final, play);
  if (state.status !== "over" || final.winner === null) return why;
  const loser = other(final.winner);
  if (state.round < state.rounds && final.reason === "resignation") {
    return t(loser === state.winner ? "endings-leftAhead" : "endings-left", person(nameOrYou(table, loser)));
  }
  if (final.winner === state.winner) return why;
  if (state.round < state.rounds) return loser === state.winner ? t("endings-decided", { why }) : why;
  return `${t("endings-lastRound", person(nameOrYou(table, final.winner)))} ${why}`;
}

/** Nothing for a move, an ending or a standing offer, which have their own places on the page. */
export function eventText(event: Event, state: State, table: Table): string | undefined {
  if (event.what === "takeback") return t("news-takenBack", { moves: event.moves });
  if (event.what === "dismissed") return table.you === null ? undefined : t("news-dismissed");
  if (event.seat === null || event.seat !== friendOf(state)) return undefined;
  const name = table.names[event.seat];
  if (event.what === "joined") return state.origin === "rematch" ? undefined : t("news-joined", { name });
  return event.what === "declined" || event.what === "withdrawn" ? t(`news-${event.what}`, { name }) : undefined;
}

/** The friend's standing offer. */
export function offerText(state: State, { names }: Table): string | null {
  const friend = friendOf(state);
  const offer = friend === null ? null : state.offers[friend];
  if (friend === null || !offer) return null;
  return t(`offers-received-${offer}`, { name: brief(names[friend]), moves: state.takeback_moves ?? 1 });
}

export function whyNoMove(state: State, table: Table, play: Play): string {
  if (state.you === null) return t("news-watching");
  return table.outcome ? t("refusals-ended") : `${t("refusals-out_of_turn")} ${statusLine(state, table, play)}`;
}

/** A second tap or a resent command meets these, and the board already shows what happened. A full disk has a banner. */
const UNSPOKEN: Refusal["code"][] = ["stale", "not_now", "not_your_turn", "unavailable"];

export function refusalText(refusal: Refusal, play: Play): string | null {
  const { code, rule } = refusal;
  if (UNSPOKEN.includes(code)) return null;
  return (rule && (play.refusal(rule) ?? t.optional(`refusals-${rule}`))) || failureText(refusal);
}
