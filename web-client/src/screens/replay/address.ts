import { heldSeat } from "../../session/seats";

/** A place in a replay. Without a `move`, it opens at the start, or where the coach would begin. */
export interface Place {
  round: number;
  move?: number;
  review?: boolean;
}

/** With a `token`, it opens in that seat even where this browser holds both. A link to share is made without one. */
export function replayAddress(room: string, { round, move, review }: Place, token?: string | null): string {
  const isSecond = token && heldSeat(room, true)?.token === token;
  const parts = [`replay=${round}`, move !== undefined && `move=${move}`, review && "review", isSecond && "second"];
  return `r/${room}?${parts.filter(Boolean).join("&")}`;
}

export function placeIn(query: URLSearchParams): Place {
  const count = (key: string) => {
    const digits = query.get(key)?.match(/^\d{1,6}/);
    return digits ? Number(digits[0]) : undefined;
  };
  return { round: count("replay") ?? 1, move: count("move"), review: query.has("review") };
}
