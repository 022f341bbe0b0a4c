import type { ComponentChildren, JSX } from "preact";
import { numeral, t } from "../../i18n";
import type { BySeat, Seat } from "../../wire";
import type { CoachProps, Shapes } from "../game";
import { other, seatLabel } from "./seats";
import "./notes.css";

export type Jump = { frame: number; seat: Seat; detail: string };

type Props = Pick<CoachProps<Shapes>, "table" | "seek"> & {
  heading: string;
  jumps: Jump[];
  /** Said when there are no jumps. Without it, the section is then left out. */
  none?: string;
};

/** A section of buttons that take a review to a move. */
export function Jumps({ heading, jumps, none, table, seek }: Props): JSX.Element | null {
  if (jumps.length === 0 && !none) return null;

  function jump(frame: number): void {
    seek(frame);
    // On a phone these buttons are a screen's length below the board and the coach's remark.
    scrollTo(0, 0);
  }

  const drawJump = ({ frame, seat, detail }: Jump) => (
    <button
      key={frame}
      type="button"
      aria-current={frame === table.turn}
      style={{ "--owner": `var(--seat-${seat})` }}
      onClick={() => jump(frame)}
    >
      <bdi>{`${numeral(frame)}. ${seatLabel(table, seat)}`}</bdi> <span>{detail}</span>
    </button>
  );
  return (
    <section>
      <h2>{heading}</h2>
      {jumps.length > 0 ? <div class="jumps">{jumps.map(drawJump)}</div> : <p>{none}</p>}
    </section>
  );
}

interface Ranked {
  moments: number[];
  moments_by_seat: BySeat<number[]>;
}

/** A player is coached on their own moves. Anyone else is shown the round's. */
export function momentsFor({ moments, moments_by_seat }: Ranked, reader: Seat | null): number[] {
  return reader === null ? moments : moments_by_seat[reader];
}

type MomentsProps = Pick<Props, "table" | "seek"> & {
  review: Ranked;
  /** Said when the reader has no key moves. */
  none: string;
  jumpsTo(frames: number[]): Jump[];
  /** Shown between the reader's key moves and their opponent's. */
  children: ComponentChildren;
};

export function Moments({ review, none, jumpsTo, children, ...place }: MomentsProps): JSX.Element {
  const { you } = place.table;
  return (
    <>
      <Jumps heading={t("replay-moments")} none={none} jumps={jumpsTo(momentsFor(review, you))} {...place} />
      {children}
      {you !== null && (
        <Jumps heading={t("replay-theirMoments")} jumps={jumpsTo(momentsFor(review, other(you)))} {...place} />
      )}
    </>
  );
}
