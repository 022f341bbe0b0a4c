import { useEffect, useState } from "preact/hooks";
import type { State } from "../../wire";
import { friendOf } from "./table";

/** A friend who has just joined, or who reloads the page, is without a socket for about this long. */
const BLINK_MS = 1_500;

/** Whether the friend has been away for long enough to speak of it. */
export function useMissed(state: State): boolean {
  const friend = friendOf(state);
  const away = friend !== null && !state.seats[friend].online;
  const [missed, setMissed] = useState(away);
  useEffect(() => {
    if (!away) return setMissed(false);
    const timer = setTimeout(() => setMissed(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, [away]);
  return away && missed;
}
