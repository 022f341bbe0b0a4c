import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";

/** Someone who comes back from their game to look at the standings is not sent straight in again. */
export const visited = new Set<string>();

/** Takes a player to each new game of theirs. */
export function useUsher(room: string | null): void {
  useLayoutEffect(() => {
    if (!room || visited.has(room)) return;
    visited.add(room);
    sound("call");
    callBack(t("tournament-place-playing"));
    navigate(`r/${room}`);
  }, [room]);
}
