import { t } from "../../i18n";
import type { BaghChalExercise } from "../../wire";
import type { Practice } from "../game";
import type { BaghChal } from ".";

type OwnMistake = BaghChalExercise & { played: string };

export default {
  accuracy: (review, seat) => review.accuracy[seat],
  mistakes: {
    foundIn: (review, seat) =>
      review.mistakes.flatMap(({ exercise, played, better, seat: culprit }): OwnMistake[] => {
        if (!exercise || culprit !== seat) return [];
        // The coach's move comes first, as that is the one that "Show me" marks.
        return [{ start: exercise.start, right: [...new Set([better, ...exercise.right])], played }];
      }),
    exercise: ({ start, right, played }: OwnMistake) => ({
      title: t("practice-mistake-title"),
      text: `${t(`bagh-learn-youPlay-${start.to_move}`)} ${t("practice-mistake-text", { move: played })}`,
      moral: t("practice-mistake-moral", { move: played }),
      task: { start, aim: "result", lines: right.map((move) => [move]) },
    }),
  },
} satisfies Practice<BaghChal>;
