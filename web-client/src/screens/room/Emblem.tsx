import "./emblem.css";
import type { Seat, State } from "../../wire";
import { emblemsOf } from "./emblems";

/** `piece` is the picture of what the seat plays. */
export function Emblem({ state, seat, piece }: { state: State; seat: Seat; piece?: string }) {
  return (
    <span class="emblem" data-kind={state.seats[seat].kind}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={emblemsOf(state)[seat]} />
      </svg>
      {piece && <img src={piece} alt="" />}
    </span>
  );
}
