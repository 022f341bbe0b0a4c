import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { numeral, t } from "../../i18n";
import { navigate, route } from "../../platform/router";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { Waiting } from "../../ui/placeholders";
import { Share, type Shared } from "../../ui/Share";
import { usePart } from "../../ui/useLoaded";
import { MistakeScreen } from "../practice/MistakeScreen";
import { onwardFrom, progressAddress } from "../practice/next";
import { noteTried } from "../practice/record";
import { dayIn, puzzleOf, useToday } from "./daily";
import { ExerciseScreen } from "./ExerciseScreen";
import { PuzzleMenu } from "./PuzzleMenu";
import { noteSolved, progressIn, suggestedPuzzle } from "./puzzles";
import { wayToGroup } from "./setWork";

function ShareButton(shared: Shared) {
  const [open, setOpen] = useState(false);
  const label = t("exercise-puzzles-share");
  return (
    <>
      <IconButton icon="share" label={label} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Share label={t("exercise-puzzles-link")} {...shared} />
        </Dialog>
      )}
    </>
  );
}

/**
 * `?n=17` is a puzzle, `?day=2026-12-25` that day's, `?mistake=ID` one of the player's own, and anything else the menu.
 * After a puzzle come those in `then=18,40`, or with `practice` the next thing to do, or else one that fits the menu.
 */
export default function PuzzleScreen({ game }: { game: Game }) {
  const { value: puzzles, failure } = usePart(game.puzzles);
  const { value: course } = usePart(game.course);
  const { query } = route.value;
  const day = query.has("day") ? dayIn(query.get("day") ?? "") : null;
  const menu = `${game.path}/puzzles`;

  // Today's puzzle gives way to the next at midnight. A link to another day's stays as it is.
  const today = useToday();
  const lastToday = useRef(today);
  useEffect(() => {
    if (day === lastToday.current && day !== today) navigate(`${menu}?day=${today}`, true);
    lastToday.current = today;
  }, [today]);

  /** The puzzle whose first answer has been counted. */
  const judged = useRef(0);

  if (!puzzles) return <Waiting failure={failure} />;
  const onward = (current?: number) => onwardFrom(game, course?.lessons ?? [], puzzles, current);
  const mistake = Number(query.get("mistake"));
  if (mistake) return <MistakeScreen key={mistake} game={game} puzzles={puzzles} id={mistake} onward={onward()} />;
  const number = day ? puzzleOf(day, puzzles.dailies) : Number.parseInt(query.get("n") ?? "", 10);
  const puzzle = puzzles.all[number - 1];
  if (!puzzle) return <PuzzleMenu game={game} puzzles={puzzles} today={today} />;

  const isTodays = number === puzzleOf(today, puzzles.dailies);
  const toGroup = wayToGroup(game.id, number);
  const inPractice = query.has("practice");
  const [then, ...later] = query.get("then")?.match(/\d+/g) ?? [];
  const following = then ?? suggestedPuzzle(game, puzzles.all, progressIn(game), number)?.number;
  const nextPuzzle = following ? `${menu}?n=${following}${later.length > 0 ? `&then=${later}` : ""}` : menu;

  // Only the first answer to a puzzle that is new to the player says anything of their skill.
  const judge = (atFirstTry: boolean) => {
    if (judged.current !== number && !progressIn(game).solved.includes(number))
      noteTried(game, puzzle.theme, atFirstTry);
    judged.current = number;
  };
  const exercise = puzzle.exercise();
  return (
    <ExerciseScreen
      key={number}
      title={day ? t("exercise-puzzles-daily") : t("exercise-puzzles-numbered", { number })}
      subtitle={[day && numeral(day), t.lines("exercise-puzzles-difficulties")[puzzle.difficulty - 1]]
        .filter(Boolean)
        .join(" · ")}
      back={
        inPractice
          ? { href: progressAddress(game), label: t("learn-practice") }
          : (toGroup ?? { href: menu, label: t("learn-puzzles") })
      }
      tools={
        <ShareButton
          address={`${menu}?n=${number}${day ? `&day=${day}` : ""}`}
          picture={`api/${game.path}/diagram.png?puzzle=${number}`}
        />
      }
      exercise={exercise}
      Board={puzzles.Board}
      next={
        inPractice
          ? { href: onward(number), label: t("practice-next") }
          : (!then && toGroup) || { href: nextPuzzle, label: t("exercise-puzzles-next") }
      }
      afterwards={
        puzzle.analysis && (
          <a class="button" href={puzzle.analysis}>
            <Icon name="branch" />
            {t("learn-analysis")}
          </a>
        )
      }
      onWrong={() => judge(false)}
      onSolved={() => {
        judge(true);
        noteSolved(game, number, isTodays ? today : undefined);
      }}
      onFinished={() => judge(false)}
    />
  );
}
