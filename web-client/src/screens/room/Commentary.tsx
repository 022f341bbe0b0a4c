import "./commentary.css";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../wire";
import type { News } from "./useNews";

interface Props {
  /** The viewer's seat, while it is theirs to act. */
  mover: Seat | null;
  won: boolean;
  status: string;
  news: News;
  /** Why the round ended. It takes the place of the news, except for a screen reader, which gets both. */
  ending: string | null;
}

export function Commentary({ mover, won, status, news, ending }: Props) {
  // A screen reader passes over the words that a live region is born with, so they are put in once more.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);
  return (
    <div class="commentary" data-seat={mover} data-won={won}>
      <p role="status">
        <span key={String(settled)}>{status}</span>
      </p>
      <p aria-live="polite">
        <span key={news.serial} class={ending ? "unseen" : undefined}>
          {news.text}
        </span>
        {ending && <span> {ending}</span>}
      </p>
    </div>
  );
}
