import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Play, Table } from "../../games/game";
import { language } from "../../i18n";
import { sound } from "../../platform/sounds";
import { visible } from "../../platform/visibility";
import { useLasting } from "../../ui/useLasting";
import type { Moves, State } from "../../wire";
import type { RoundSoFar } from "./moves";
import { firstUnseen, narrateMove, recount } from "./moves";
import { tableOf } from "./table";
import { eventText } from "./words";

/** What a page that comes back has missed may arrive in pieces. For this long they are told together. */
const CATCHING_UP_MS = 2_000;

export interface News {
  text: string;
  /** Differs each time, so that the same words are announced again. */
  serial: number;
}

/** All that the server says has happened since the player last looked, in words and in sound. */
export function useNews(
  state: State,
  table: Table,
  play: Play,
  { moves, failed }: RoundSoFar,
): [News, tell: (text: string) => void] {
  const [news, setNews] = useState<News>({ text: "", serial: 0 });
  const tell = (text: string) => setNews(({ serial }) => ({ text, serial: serial + 1 }));
  const told = useRef<State | null>(null);
  const looked = useRef<Moves | null>(null);
  const attentive = useLasting(visible.value, CATCHING_UP_MS);

  function ofMoves(live: boolean): string | undefined {
    if (!moves) return undefined;
    const latest = moves.frames.length - 1;
    if (latest === 0) return play.narrate(table, null)?.text;
    const cue = live && narrateMove(table, moves, latest, play)?.sound;
    if (cue) sound(cue);
    return recount(table, moves, firstUnseen(moves, looked.current, table.you), play);
  }

  function since(before: State | null): (string | undefined)[] {
    const event = state.last && state.last.seq > (before?.seq ?? -1) ? state.last : null;
    const said = event ? eventText(event, state, table) : undefined;
    if (event?.what === "takeback") return [said];
    if (event?.what === "joined") return [said, ofMoves(false)];
    if (before?.round !== state.round || before.turn !== state.turn) return [ofMoves(before !== null), said];
    return [event?.what === "ready" ? play.narrate(table, tableOf(before))?.text : said];
  }

  useLayoutEffect(() => {
    told.current = looked.current = null;
  }, [language.value]);

  useLayoutEffect(() => {
    if (!moves && !failed) return;
    const before = told.current;
    const text = since(before).filter(Boolean).join(" ");
    const outdated = before?.round !== state.round || String(before.awaiting) !== String(state.awaiting);
    if (text || outdated) tell(text);
    if (moves) told.current = state;
    if (moves && attentive) looked.current = moves;
  }, [state.seq, moves === null, failed, language.value, attentive]);

  return [news, tell];
}
