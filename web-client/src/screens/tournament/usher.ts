import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import { holdSeat } from "../../session/seats";
import type { Feed } from "./feed";

/** Someone who comes back from their game to look at the standings is not sent straight in again. */
const visited = new Set<string>();

export function noteVisit(room: string): void {
  visited.add(room);
}

/** Takes a player to each new game of theirs. */
export function useUsher({ you: { value: you }, playingToken: token }: Feed): void {
  useLayoutEffect(() => {
    if (!you?.room || you.seat === null || token === null) return;
    holdSeat(you.room, { token, seat: you.seat, listed: true });
    if (visited.has(you.room)) return;
    noteVisit(you.room);
    sound("call");
    callBack(t("tournament-place-playing"));
    navigate(`r/${you.room}`);
  }, [you?.room]);
}
