import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf, requestOnce } from "../../../net/api";
import { visible } from "../../../platform/visibility";
import { onlineSeats } from "../../../session/keyring";
import { type Match, matchOf, noteMatches } from "../../../session/matches";
import { amendSeat, followRematch, type HeldSeat } from "../../../session/seats";
import type { Summaries } from "../../../wire";

const PAUSE_MS = 3_000;
/** Matches that ended this long ago are most of a long list and hardly ever change, so only some polls ask after them. */
const COLD_MS = 86_400_000;
const COLD_EVERY = 10;

function listedSeats(): HeldSeat[] {
  return onlineSeats().filter(({ listed }) => listed);
}

function isWarm(held: HeldSeat): boolean {
  const match = matchOf(held);
  return match?.status !== "over" || Date.now() - match.moved_at < COLD_MS;
}

/** Asks after the matches in one request, and gives why some were not heard of. */
export async function refresh(asked: HeldSeat[]): Promise<Failure | null> {
  if (asked.length === 0) return null;
  const seats = asked.map((held) => {
    const match = matchOf(held);
    return { room: held.room, token: held.token, seq: match?.told && match.seq };
  });
  const { summaries } = await requestOnce<Summaries>("summaries", { seats });
  const news: [HeldSeat, Match][] = [];
  for (const [index, held] of asked.entries()) {
    const summary = summaries[index];
    if (summary === "gone") amendSeat(held.room, { listed: false }, held.token);
    if (typeof summary !== "object") continue;
    news.push([held, { ...summary, told: true }]);
    if (summary.next_room) followRematch(held.room, summary.next_room);
  }
  noteMatches(news);
  return summaries.includes("unavailable") ? { code: "unavailable" } : null;
}

/** Keeps the matches current while the page is in sight. The caller is redrawn each time, so its times stay true. */
export function useCurrent(): { failure: Failure | null; retry(): void } {
  const [{ failure }, setResult] = useState<{ failure: Failure | null }>({ failure: null });
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(count: number) {
      const asked = listedSeats().filter((held) => count % COLD_EVERY === 0 || isWarm(held));
      const failure = await refresh(asked).catch(failureOf);
      if (!wanted) return;
      setResult({ failure });
      if (visible.value) timer = setTimeout(poll, PAUSE_MS, failure ? 0 : count + 1);
    }
    void poll(0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [attempt, visible.value, listedSeats().length]);

  return { failure, retry };
}
