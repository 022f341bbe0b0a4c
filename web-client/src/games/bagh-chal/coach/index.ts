import { momentsFor } from "../../board/Jumps";
import type { Coach } from "../../game";
import type { BaghChal } from "..";
import { Notes } from "./Notes";
import { Remark } from "./Remark";
import { ReviewBoard } from "./ReviewBoard";
import "./coach.css";

export default {
  opening: (review, viewer) => momentsFor(review, viewer)[0] ?? review.standings.length - 1,
  Board: ReviewBoard,
  Remark,
  Notes,
} satisfies Coach<BaghChal>;
