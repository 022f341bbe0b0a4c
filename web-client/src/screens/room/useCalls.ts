import { useLayoutEffect, useRef } from "preact/hooks";
import { other } from "../../games/board/seats";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import type { State } from "../../wire";
import { friendOf, tableOf } from "./table";
import { offerText, statusLine } from "./words";

/** Calls the player, by sound and on a hidden tab, when the match needs them. It does so from the rules and replays too. */
export function useCalls(state: State, play: Play | undefined): void {
  const last = useRef(state);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = state;
    if (!play || before.seq === state.seq) return;
    const table = tableOf(state);
    const friend = friendOf(state);
    const offered = friend !== null && state.offers[friend] !== before.offers[friend] && offerText(state, table);
    const call =
      friend !== null && before.status === "waiting" ? t("news-joined", { name: table.names[friend] }) : offered;
    const ended = table.outcome !== null && state.results.length > before.results.length;
    if (call) {
      sound("call");
      callBack(call);
    } else if (table.you !== null && (ended || becameYourTurn(before, state, play))) {
      callBack(statusLine(state, table, play));
    }
    if (ended) sound(table.you !== null && table.outcome?.winner === other(table.you) ? "lose" : "win");
  }, [state]);
}

function becameYourTurn(before: State, now: State, play: Play): boolean {
  const task = ({ awaiting, you, view, round }: State) =>
    awaiting.some((seat) => seat === you) ? `${round} ${play.setUp?.underway(view)}` : null;
  return task(now) !== null && task(now) !== task(before);
}
