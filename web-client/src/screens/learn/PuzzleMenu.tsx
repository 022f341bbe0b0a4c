import type { Game } from "../../games/game";
import type { Puzzles } from "../../games/learning";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { progressAddress } from "../practice/next";
import { choose, progressIn, selection, suggestedPuzzle } from "./puzzles";

export function PuzzleMenu({ game, puzzles, today }: { game: Game; puzzles: Puzzles; today: string }) {
  const { daily, theme, difficulty } = progressIn(game);
  const { chosen, unsolved } = selection(game, puzzles.all, { theme, difficulty });
  const next = suggestedPuzzle(game, puzzles.all, { theme, difficulty }) ?? chosen[0];
  const done = chosen.length - unsolved.length;
  const dailySolved = daily === today;
  const themes = Object.entries(puzzles.themes()).map(([value, label]) => ({ value, label }));
  const difficulties = t.lines("exercise-puzzles-difficulties").map((label, index) => ({ value: index + 1, label }));
  const title = `${t("learn-puzzles")} · ${game.name()}`;
  return (
    <Page title={title} class="puzzle-menu">
      <h1>{title}</h1>
      <a class="daily card" href={`${game.path}/puzzles?day=${today}`}>
        <img src={game.picture} alt="" width={1200} height={630} />
        <div>
          <h2>{t("exercise-puzzles-daily")}</h2>
          <p class="muted">{dailySolved ? t("exercise-puzzles-dailySolved") : t("exercise-puzzles-dailyWaits")}</p>
        </div>
        <Icon name={dailySolved ? "check" : "forward"} />
      </a>
      <Segments<string | null>
        label={t("exercise-puzzles-theme")}
        options={[{ value: null, label: t("exercise-puzzles-anyTheme") }, ...themes]}
        value={theme}
        onChange={(theme) => choose(game, { theme })}
      />
      <Segments<number | null>
        label={t("exercise-puzzles-difficulty")}
        options={[{ value: null, label: t("practice-ownLevel"), hint: t("practice-ownLevelHint") }, ...difficulties]}
        value={difficulty}
        onChange={(difficulty) => choose(game, { difficulty })}
      />
      <label class="labelled">
        {t("exercise-puzzles-solved", { solved: done, all: chosen.length })}
        <progress class="learn-progress" max={chosen.length} value={done} />
      </label>
      {next && (
        <a class="button primary large" href={`${game.path}/puzzles?n=${next.number}`}>
          {unsolved.length > 0 ? t("exercise-puzzles-start") : t("exercise-puzzles-again")}
        </a>
      )}
      <a class="text-link" href={progressAddress(game)}>
        {t("progress-title")}
      </a>
    </Page>
  );
}
