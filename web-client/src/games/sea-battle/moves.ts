import { numeral } from "../../i18n/digits";
import type { SeaBattleView, Seat } from "../../wire";
import { other } from "../board/seats";
import type { Brief } from "../game";
import { markAt, shipAt } from "./chart";
import { words } from "./strings/play";

export function brief({ seas }: SeaBattleView, mover: Seat): Brief {
  const sea = seas[other(mover)];
  const cell = sea.last ?? "";
  const mark = markAt(sea, cell) ?? "miss";
  const text = `${cell} ${words().cell[mark]}`;
  if (mark === "sunk") return { text: `${text} (${numeral(shipAt(sea.ships, cell)?.size ?? 1)})`, weight: 2 };
  return { text, weight: mark === "hit" ? 1 : 0 };
}

export function recall(past: SeaBattleView, present: SeaBattleView, viewer: Seat): SeaBattleView {
  const seas: SeaBattleView["seas"] = [...past.seas];
  seas[viewer] = { ...seas[viewer], ships: present.seas[viewer].ships };
  return { ...past, seas };
}
