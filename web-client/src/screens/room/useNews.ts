import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../browser/sounds";
import { callBack } from "../../browser/tab";
import { other } from "../../games/board/seats";
import type { Play, Table } from "../../games/game";
import { t } from "../../i18n";
import { language } from "../../i18n/catalogue";
import type { State } from "../../wire";
import { friendOf, tableOf } from "./table";
import { statusLine } from "./words";

export interface News {
  text: string;
  /** Differs each time, so that the same words are announced again. */
  serial: number;
}

/** What just happened, in words, in sound, and on the tab if it is hidden. */
export function useNews(state: State, table: Table, play: Play): [News, tell: (text: string) => void] {
  const [news, setNews] = useState<News>({ text: "", serial: 0 });
  const tell = (text: string) => setNews(({ serial }) => ({ text, serial: serial + 1 }));
  const last = useRef<State | null>(null);

  useLayoutEffect(() => tell(play.narrate(table, null)?.text ?? ""), [language.value]);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = state;
    if (!before || before.seq === state.seq) return;

    const sameRound = before.round === state.round;
    const happening = play.narrate(table, sameRound ? tableOf(before) : null);
    const friend = friendOf(state);
    if (happening?.sound) sound(happening.sound);

    if (friend !== null && before.status === "waiting") {
      const joined = t().news.joined(table.names[friend]);
      const howToStart = play.narrate(table, null)?.text;
      tell(howToStart ? `${joined} ${howToStart}` : joined);
      sound("call");
      callBack(joined);
      return;
    }
    if (happening) tell(happening.text);
    else if (friend !== null && wasDeclined(before, state)) tell(t().news.declined(table.names[friend]));
    else if (!sameRound || String(before.awaiting) !== String(state.awaiting)) tell("");

    const ended = table.outcome !== null && state.results.length > before.results.length;
    if (ended) sound(table.you !== null && table.outcome?.winner === other(table.you) ? "lose" : "win");
    if (table.you !== null && (ended || becameYourTurn(before, state, play))) callBack(statusLine(state, table, play));
  }, [state]);

  return [news, tell];
}

function wasDeclined(before: State, now: State): boolean {
  if (now.you === null || now.next_room || now.status !== before.status || now.turn !== before.turn) return false;
  return before.offers[now.you] !== null && now.offers[now.you] === null;
}

function becameYourTurn(before: State, now: State, play: Play): boolean {
  const task = ({ awaiting, you, view }: State) =>
    awaiting.some((seat) => seat === you) ? (play.setUp?.underway(view) ? "set up" : "move") : null;
  return task(now) !== null && task(now) !== task(before);
}
