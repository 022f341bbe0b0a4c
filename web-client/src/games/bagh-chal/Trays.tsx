import type { JSX } from "preact";
import type { Side } from "../../wire";
import type { Table } from "../game";
import type { BaghChal } from ".";
import { PORTRAITS } from "./Plate";
import { ANIMAL_OF, GOATS_TO_CAPTURE, sideOf } from "./points";
import { words } from "./strings/play";

function Goats({ count, slots }: { count: number; slots: number }): JSX.Element {
  return (
    <div class="herd" aria-hidden="true">
      {Array.from({ length: slots }, (_, index) => (
        <span key={index}>{index < count && <img src={PORTRAITS.goat} alt="" />}</span>
      ))}
    </div>
  );
}

function Tray({ table, side }: { table: Table<BaghChal>; side: Side }): JSX.Element {
  const { view, first, you, names, outcome } = table;
  const seat = sideOf(0, first) === side ? 0 : 1;
  const toMove = table.status === "playing" && !outcome && view.to_move === side;
  return (
    <div class={`tray tray-${side} ${toMove ? "tray-to-move" : ""}`} style={{ "--owner": `var(--seat-${seat})` }}>
      <img class="tray-portrait" src={PORTRAITS[ANIMAL_OF[side]]} alt="" />
      <p class="tray-player">
        <bdi>{seat === you ? words().youPlay[side] : names[seat]}</bdi>
        <span>{words().goal[side]}</span>
      </p>
      <p class="tray-count">
        {side === "goats" ? words().inHand(view.in_hand) : words().captured(view.captured, GOATS_TO_CAPTURE)}
      </p>
      {side === "goats" ? (
        <Goats count={view.in_hand} slots={20} />
      ) : (
        <Goats count={view.captured} slots={GOATS_TO_CAPTURE} />
      )}
    </div>
  );
}

/** Who plays each side and what wins for them, with the goats in hand and the goats captured. */
export function Trays({ table }: { table: Table<BaghChal> }): JSX.Element {
  return (
    <div class="trays">
      <Tray table={table} side="goats" />
      <Tray table={table} side="tigers" />
    </div>
  );
}
