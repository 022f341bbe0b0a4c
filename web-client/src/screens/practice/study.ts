/** Goes through the player's finished rounds with the coach, for their accuracy and the mistakes to practise. */

import { gameOf } from "../../games";
import { Refused } from "../../net/api";
import { isRough } from "../../session/engine";
import { isLocal } from "../../session/ids";
import { reviewOnDevice } from "../../session/local/match";
import { roundNote } from "../../session/player/ladder";
import { notesOf, writeNote } from "../../session/player/notes";
import { awaitReview } from "../../session/remote/review";
import { loadPart } from "../../ui/useLoaded";
import type { Summary } from "../../wire";
import { accuracies, mistakes } from "./record";
import { idOf } from "./slots";

/** The numbers of the finished rounds that have not been gone through. Two on one device are not one player. */
export function unstudied({ room, opponent, status, round }: Summary): number[] {
  const studied = notesOf(room).studied?.[0] ?? 0;
  const finished = status === "playing" || status === "waiting" ? round - 1 : round;
  if (opponent !== "bot" && opponent !== "friend") return [];
  return Array.from({ length: finished - studied }, (_, index) => studied + index + 1);
}

/** Null for a round that has no review and never will, such as one that was called off. */
async function reviewOf({ room }: Summary, round: number): Promise<unknown> {
  try {
    return await (isLocal(room) ? reviewOnDevice(room, round) : awaitReview(room, round));
  } catch (error) {
    if (error instanceof Refused && ["not_found", "not_now", "bad_request"].includes(error.refusal.code)) return null;
    throw error;
  }
}

export async function study(summary: Summary): Promise<void> {
  const { room, you, moved_at } = summary;
  const game = gameOf(summary);
  for (const round of unstudied(summary)) {
    const [practice, review] = await Promise.all([loadPart(game.practice), reviewOf(summary, round)]);
    // It would flatter the accuracy and miss mistakes, and a round is gone through only once.
    if (isRough(review)) throw new Error("the coach has no weights yet");
    // Another tab or device may have been quicker, and its mistakes solved since.
    if (!unstudied(summary).includes(round)) continue;
    if (review) {
      const at = moved_at - (summary.round - round);
      const percent = practice.accuracy(review, you);
      const { stage, step } = roundNote({ room, round });
      const wasHelped = (step?.stage ?? stage) === "helped";
      if (percent !== null && !wasHelped) accuracies.put(game, { id: idOf(`${room}/${round}`), at, percent });
      for (const puzzle of practice.mistakes?.foundIn(review, you) ?? []) {
        mistakes.put(game, { id: idOf(JSON.stringify(puzzle)), at, due: at, puzzle });
      }
    }
    writeNote(room, "studied", null, round);
  }
}
