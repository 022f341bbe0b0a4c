import { numeral, t } from "../../i18n";
import type { SeaBattleView, Seat } from "../../wire";
import { other } from "../board/seats";
import type { Brief } from "../game";
import { latestShots, type Mark, markAt, sunkBy } from "./chart";

export function brief({ seas }: SeaBattleView, mover: Seat): Brief {
  const sea = seas[other(mover)];
  const cells = latestShots(sea);
  const sunk = sunkBy(sea, cells);
  const named = (mark: Mark) => {
    const marked = cells.filter((cell) => markAt(sea, cell) === mark);
    const sizes = mark === "sunk" ? ` (${numeral(sunk.map(({ size }) => size).join(", "))})` : "";
    return marked.length > 0 ? `${marked.join(" ")} ${t(`sea-cell-${mark}`)}${sizes}` : [];
  };
  const text = (["sunk", "hit", "miss"] as const).flatMap(named).join(", ");
  return { text, weight: sunk.length > 0 ? 2 : cells.some((cell) => markAt(sea, cell) === "hit") ? 1 : 0 };
}

export function recall(past: SeaBattleView, present: SeaBattleView, viewer: Seat): SeaBattleView {
  const seas: SeaBattleView["seas"] = [...past.seas];
  seas[viewer] = { ...seas[viewer], ships: present.seas[viewer].ships };
  return { ...past, seas };
}
