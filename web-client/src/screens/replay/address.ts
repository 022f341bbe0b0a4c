/** A place in a replay. Without a `move`, it opens at the start, or where the coach would begin. */
export interface Place {
  round: number;
  move?: number;
  review?: boolean;
}

/** `seat` is a `seatQuery`, which a link to share leaves out. */
export function replayAddress(room: string, { round, move, review }: Place, seat = ""): string {
  const parts = [`replay=${round}`, move !== undefined && `move=${move}`, review && "review", seat];
  return `r/${room}?${parts.filter(Boolean).join("&")}`;
}

export function placeIn(query: URLSearchParams): Place {
  const count = (key: string) => {
    const digits = query.get(key)?.match(/^\d{1,6}/);
    return digits ? Number(digits[0]) : undefined;
  };
  return { round: count("replay") ?? 1, move: count("move"), review: query.has("review") };
}
