import { nameOrYou, other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { t } from "../../i18n";
import type { Event, Outcome, Refusal, Seat, State } from "../../wire";
import { failureText } from "../failureText";
import { friendOf } from "./table";

export function wasCalledOff({ status, results, rounds }: State): boolean {
  return status === "over" && (results.length < rounds || results.at(-1)?.reason === "unfinished");
}

export function statusLine(state: State, table: Table, play: Play): string {
  const words = t().status;
  const { outcome, awaiting, viewer, names } = table;
  if (outcome) {
    if (state.winner === null && wasCalledOff(state)) return words.calledOff;
    if (state.rounds === 1) return verdict(table, outcome.winner, "only");
    return state.status === "over" ? verdict(table, state.winner, "match") : verdict(table, outcome.winner, "round");
  }
  if (state.status === "waiting") return viewer === null ? words.waitingForGuest : words.waiting;
  const [next = table.first] = awaiting;
  if (play.setUp?.underway(table.view)) {
    if (viewer === null || !awaiting.includes(viewer)) return play.setUp.waitingFor(names[next]);
    return table.you === null ? `${names[viewer]}: ${play.setUp.prompt()}` : play.setUp.prompt();
  }
  if (next === table.you) return words.yourTurn;
  // On one device the line changes when the board does.
  return words.turn(names[table.you === null ? (viewer ?? next) : next]);
}

/** Of a round by itself. */
export function verdictOf(table: Table, { winner, reason }: Outcome): string {
  return reason === "unfinished" ? t().status.calledOff : verdict(table, winner, "only");
}

function verdict({ you, names }: Table, winner: Seat | null, scope: "only" | "round" | "match"): string {
  const s = t().status;
  const words = {
    only: { won: s.youWin, lost: s.youLose, named: s.wins, drawn: s.drawn },
    round: { won: s.youWinRound, lost: s.youLoseRound, named: s.winsRound, drawn: s.roundDrawn },
    match: { won: s.youWinMatch, lost: s.youLoseMatch, named: s.winsMatch, drawn: s.matchDrawn },
  }[scope];
  if (winner === null) return words.drawn;
  if (you === null) return words.named(names[winner]);
  return winner === you ? words.won : words.lost;
}

export function whyRoundEnded(table: Table, outcome: Outcome, play: Play): string {
  const { winner, reason } = outcome;
  if (winner !== null && (reason === "resignation" || reason === "timeout" || reason === "abandoned")) {
    return t().endings[reason](nameOrYou(table, other(winner)));
  }
  return play.ending(table, outcome) ?? t().endings[reason === "unfinished" ? reason : "agreement"];
}

export function whyEnded(state: State, table: Table, outcome: Outcome, play: Play): string {
  const words = t().endings;
  if (wasCalledOff(state)) return state.winner === null ? words.unfinished : words.decided(words.unfinished);
  const final = state.results.at(-1) ?? outcome;
  const why = whyRoundEnded(table, final, play);
  if (state.status !== "over" || final.winner === null) return why;
  const loser = other(final.winner);
  if (state.round < state.rounds && final.reason === "resignation") {
    return words[loser === state.winner ? "leftAhead" : "left"](nameOrYou(table, loser));
  }
  if (final.winner === state.winner) return why;
  if (state.round < state.rounds) return loser === state.winner ? words.decided(why) : why;
  return `${words.lastRound(nameOrYou(table, final.winner))} ${why}`;
}

/** Nothing for a move, an ending or a standing offer, which have their own places on the page. */
export function eventText(event: Event, state: State, table: Table): string | undefined {
  const words = t().news;
  if (event.what === "takeback") return words.takenBack(event.moves);
  if (event.what === "dismissed") return table.you === null ? undefined : words.dismissed;
  if (event.seat === null || event.seat !== friendOf(state)) return undefined;
  const name = table.names[event.seat];
  if (event.what === "joined") return state.origin === "rematch" ? undefined : words.joined(name);
  return event.what === "declined" || event.what === "withdrawn" ? words[event.what](name) : undefined;
}

/** The friend's standing offer. */
export function offerText(state: State, { names }: Table): string | null {
  const friend = friendOf(state);
  const offer = friend === null ? null : state.offers[friend];
  return friend === null || !offer ? null : t().offers.received[offer](names[friend], state.takeback_moves ?? 1);
}

export function whyNoMove(state: State, table: Table, play: Play): string {
  if (state.you === null) return t().news.watching;
  return table.outcome ? t().refusals.ended : `${t().refusals.out_of_turn} ${statusLine(state, table, play)}`;
}

/** A second tap or a resent command meets these, and the board already shows what happened. A full disk has a banner. */
const UNSPOKEN: Refusal["code"][] = ["stale", "not_now", "not_your_turn", "unavailable"];

export function refusalText(refusal: Refusal, play: Play): string | null {
  const { code, rule } = refusal;
  if (UNSPOKEN.includes(code)) return null;
  const general: Partial<Record<string, string>> = t().refusals;
  return (rule && (play.refusal(rule) ?? general[rule])) || failureText(refusal);
}
