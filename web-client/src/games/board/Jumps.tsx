import type { JSX } from "preact";
import type { Seat } from "../../wire";
import "./notes.css";

export type Jump = { frame: number; seat: Seat; title: string; detail: string };

type Props = { jumps: Jump[]; current: number; seek: (frame: number) => void };

/** Buttons that take a review to a move. */
export function Jumps({ jumps, current, seek }: Props): JSX.Element {
  return (
    <div class="jumps">
      {jumps.map(({ frame, seat, title, detail }) => (
        <button
          key={frame}
          type="button"
          aria-current={frame === current}
          style={{ "--owner": `var(--seat-${seat})` }}
          onClick={() => seek(frame)}
        >
          <bdi>{title}</bdi> <span>{detail}</span>
        </button>
      ))}
    </div>
  );
}
