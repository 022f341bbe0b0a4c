import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { numeral, t } from "../../i18n";
import { learnSite, linkTo } from "../../net/site";
import { navigate, route } from "../../platform/router";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { Waiting } from "../../ui/placeholders";
import { LinkToShare } from "../../ui/sharing";
import { usePart } from "../../ui/useLoaded";
import { dayIn, puzzleOf, useToday } from "./daily";
import { ExerciseScreen } from "./ExerciseScreen";
import { PuzzleMenu } from "./PuzzleMenu";
import { noteSolved, selection } from "./progress";

function Share({ address }: { address: string }) {
  const [open, setOpen] = useState(false);
  const label = t("exercise-puzzles-share");
  useEffect(() => void (open && learnSite()), [open]);
  return (
    <>
      <IconButton icon="share" label={label} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <LinkToShare label={t("exercise-puzzles-link")} url={linkTo(address)} />
        </Dialog>
      )}
    </>
  );
}

/** `?n=17` is a puzzle, `?day=2026-12-25` that day's, and anything else the menu. */
export default function PuzzleScreen({ game }: { game: Game }) {
  const { value: puzzles, failure } = usePart(game.puzzles);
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

  if (!puzzles) return <Waiting failure={failure} />;
  const number = day ? puzzleOf(day, puzzles.dailies) : Number.parseInt(query.get("n") ?? "", 10);
  const puzzle = puzzles.all[number - 1];
  if (!puzzle) return <PuzzleMenu game={game} puzzles={puzzles} today={today} />;

  const isTodays = number === puzzleOf(today, puzzles.dailies);
  const others = selection(game, puzzles.all).unsolved.filter((other) => other !== number);
  const following = others.find((other) => other > number) ?? others[0];
  const exercise = puzzle.exercise();
  return (
    <ExerciseScreen
      key={number}
      title={day ? t("exercise-puzzles-daily") : t("exercise-puzzles-numbered", { number })}
      subtitle={[day && numeral(day), t.lines("exercise-puzzles-difficulties")[puzzle.difficulty - 1]]
        .filter(Boolean)
        .join(" · ")}
      back={{ href: menu, label: t("learn-puzzles") }}
      tools={<Share address={`${menu}?${day ? `day=${day}` : `n=${number}`}`} />}
      exercise={exercise}
      Board={puzzles.Board}
      next={{ href: following ? `${menu}?n=${following}` : menu, label: t("exercise-puzzles-next") }}
      afterwards={
        puzzle.analysis && (
          <a class="button" href={puzzle.analysis}>
            <Icon name="branch" />
            {t("learn-analysis")}
          </a>
        )
      }
      onSolved={() => noteSolved(game, number, isTodays ? today : undefined)}
    />
  );
}
