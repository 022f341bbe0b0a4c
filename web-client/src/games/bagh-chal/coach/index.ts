import type { Coach } from "../../game";
import type { BaghChal } from "..";
import { Notes } from "./Notes";
import { Remark } from "./Remark";
import { ReviewBoard } from "./ReviewBoard";
import "./coach.css";

export default {
  opening: ({ moments, mistakes, standings }, viewer) =>
    moments.find((moment) => mistakes.some(({ frame, seat }) => frame === moment && seat === viewer)) ??
    moments[0] ??
    standings.length - 1,
  Board: ReviewBoard,
  Remark,
  Notes,
} satisfies Coach<BaghChal>;
