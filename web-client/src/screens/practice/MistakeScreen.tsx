import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import type { Puzzles } from "../../games/learning";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Waiting } from "../../ui/placeholders";
import { usePart } from "../../ui/useLoaded";
import { ago } from "../home/standings";
import { ExerciseScreen } from "../learn/ExerciseScreen";
import { MISTAKE_RETURNS_MS } from "./choices";
import { progressAddress } from "./next";
import { mistakes } from "./record";

interface Props {
  game: Game;
  puzzles: Puzzles;
  id: number;
  onward: string;
}

/** A position from one of the player's own rounds. Give each a `key` of its own. */
export function MistakeScreen({ game, puzzles, id, onward }: Props) {
  const { value: practice, failure } = usePart(game.practice);
  // It stays on the screen once it is solved and off the list.
  const [mistake] = useState(mistakes.all(game).find((it) => it.id === id));
  const [returns, setReturns] = useState(false);
  useEffect(() => {
    // Put off as soon as it is seen, so that Skip and Back do so too.
    if (mistake) mistakes.put(game, { ...mistake, due: Date.now() + MISTAKE_RETURNS_MS });
    else navigate(progressAddress(game), true);
  }, []);

  const exercise = mistake && practice?.mistakes?.exercise(mistake.puzzle);
  if (!mistake || !exercise) return <Waiting failure={failure} />;
  return (
    <ExerciseScreen
      title={t("practice-mistake-heading")}
      subtitle={ago(mistake.at)}
      back={{ href: progressAddress(game), label: t("learn-practice") }}
      exercise={returns ? { ...exercise, moral: `${exercise.moral} ${t("practice-mistake-returns")}` } : exercise}
      Board={puzzles.Board}
      next={{ href: onward, label: t("practice-next") }}
      onFinished={({ wrongGuesses, revealed }) =>
        wrongGuesses === 0 && !revealed ? mistakes.remove(game, id) : setReturns(true)
      }
    />
  );
}
