import type { JSX } from "preact";
import { numeral } from "../../i18n/digits";
import type { Seat } from "../../wire";
import type { CoachProps, Shapes } from "../game";
import { seatLabel } from "./seats";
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
  const drawJump = ({ frame, seat, detail }: Jump) => (
    <button
      key={frame}
      type="button"
      aria-current={frame === table.turn}
      style={{ "--owner": `var(--seat-${seat})` }}
      onClick={() => seek(frame)}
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
