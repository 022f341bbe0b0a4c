import { api, Refused } from "../../net/api";

const ASK_EVERY_MS = 1_000;

/** Waits for a review for as long as the server says that it is in the queue, and tells its place there. */
export async function awaitReview(room: string, round: number, onQueued?: (ahead: number) => void): Promise<unknown> {
  let ahead: number | null = null;
  const asking = setInterval(async () => {
    ahead = await api.reviewsAhead(room).catch(() => null);
    onQueued?.(ahead ?? 0);
  }, ASK_EVERY_MS);
  try {
    for (;;) {
      try {
        return await api.review(room, round);
      } catch (error) {
        // A long queue outlasts the timeout of one request.
        if (error instanceof Refused || ahead === null) throw error;
        ahead = null;
      }
    }
  } finally {
    clearInterval(asking);
  }
}
