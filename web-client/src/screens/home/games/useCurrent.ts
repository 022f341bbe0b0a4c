import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf, requestOnce } from "../../../net/api";
import { visible } from "../../../platform/visibility";
import { onlineSeats } from "../../../session/keyring";
import { type Match, matchOf, noteMatches } from "../../../session/matches";
import { amendSeat, followRematch, type HeldSeat } from "../../../session/seats";
import type { Summaries, Summary } from "../../../wire";
import { isLive } from "./rows";

const PAUSE_MS = 3_000;
/** Matches that ended this long ago are most of a long list and hardly ever change, so only some polls ask after them. */
const COLD_MS = 86_400_000;
const COLD_EVERY = 10;

/** The tokens and rooms that the server has said it does not know, which are not asked after again on this visit. */
const gone = new Set<string>();

function watchedSeats(): HeldSeat[] {
  return onlineSeats().filter((held) => {
    const match = matchOf(held);
    return held.listed || (!gone.has(held.room + held.token) && (!match || isLive(match)));
  });
}

/** A muted player's chat is no reason to bring their match back. */
function hasMovedOn(held: HeldSeat, now: Summary): boolean {
  const before = matchOf(held);
  if (!before || now.seq <= before.seq) return false;
  return !held.muted || now.awaits_you !== before.awaits_you || now.status !== before.status;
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
    if (summary === "gone") {
      gone.add(held.room + held.token);
      amendSeat(held.room, { listed: false }, held.token);
    }
    if (typeof summary !== "object") continue;
    if (!held.listed && hasMovedOn(held, summary)) amendSeat(held.room, { listed: true }, held.token);
    news.push([held, { ...summary, told: true }]);
    if (summary.next_room && held.listed) followRematch(held.room, summary.next_room);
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
      const asked = watchedSeats().filter((held) => count % COLD_EVERY === 0 || isWarm(held));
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
  }, [attempt, visible.value, watchedSeats().length]);

  return { failure, retry };
}
