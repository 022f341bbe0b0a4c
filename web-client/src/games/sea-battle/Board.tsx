import type { JSX } from "preact";
import { useKeptFocus } from "../board/useKeptFocus";
import type { BoardProps } from "../game";
import type { SeaBattle } from ".";
import { isPlacing } from "./chart";
import { Placing } from "./Placing";
import { Shooting } from "./Shooting";
import "./placing.css";
import "./shooting.css";

export function Board(props: BoardProps<SeaBattle>): JSX.Element {
  const { view, viewer, outcome } = props.table;
  return (
    <div ref={useKeptFocus()} class="board-area">
      {viewer !== null && !outcome && isPlacing(view) ? (
        <Placing key={viewer} {...props} sea={view.seas[viewer]} />
      ) : (
        <Shooting {...props} />
      )}
    </div>
  );
}
