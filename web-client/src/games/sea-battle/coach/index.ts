import type { Coach } from "../../game";
import type { SeaBattle } from "..";
import { HeatMap } from "./HeatMap";
import { Notes } from "./Notes";
import { Remark } from "./Remark";
import "./coach.css";

export default {
  opening: ({ moments, shots }, viewer) =>
    moments.find((frame) => shots[frame]?.seat === viewer) ?? moments[0] ?? shots.length - 1,
  Board: HeatMap,
  Remark,
  Notes,
} satisfies Coach<SeaBattle>;
