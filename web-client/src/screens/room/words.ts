import { nameOrYou, other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { t } from "../../i18n";
import type { Outcome, Refusal, Seat, State } from "../../wire";
import { failureText } from "../failureText";

export function statusLine(state: State, table: Table, play: Play): string {
  const words = t().status;
  const { outcome, awaiting, viewer, names } = table;
  if (outcome) {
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

export function verdict({ you, names }: Table, winner: Seat | null, scope: "only" | "round" | "match"): string {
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
  if (winner !== null && (reason === "resignation" || reason === "timeout")) {
    return t().endings[reason](nameOrYou(table, other(winner)));
  }
  return play.ending(table, outcome) ?? t().endings.agreement;
}

export function whyEnded(state: State, table: Table, outcome: Outcome, play: Play): string {
  const why = whyRoundEnded(table, outcome, play);
  const lastWinner = state.results.at(-1)?.winner ?? null;
  if (state.status !== "over" || lastWinner === null) return why;
  if (state.round < state.rounds) return t().endings.left(nameOrYou(table, other(lastWinner)));
  return lastWinner === state.winner ? why : `${t().endings.lastRound(nameOrYou(table, lastWinner))} ${why}`;
}

/** A second tap or a resent command meets these, and the board already shows what happened. A full disk has a banner. */
const UNSPOKEN: Refusal["code"][] = ["stale", "not_now", "not_your_turn", "unavailable"];

export function refusalText({ code, rule }: Refusal, play: Play): string | null {
  if (UNSPOKEN.includes(code)) return null;
  const general: Partial<Record<string, string>> = t().refusals;
  return (rule && (play.refusal(rule) ?? general[rule])) || failureText(code);
}
