import { momentsFor } from "../../board/Jumps";
import type { Coach } from "../../game";
import type { SeaBattle } from "..";
import { HeatMap } from "./HeatMap";
import { Notes } from "./Notes";
import { Remark } from "./Remark";
import "./coach.css";

export default {
  opening: (review, viewer) => momentsFor(review, viewer)[0] ?? review.shots.length - 1,
  Board: HeatMap,
  Remark,
  Notes,
} satisfies Coach<SeaBattle>;
