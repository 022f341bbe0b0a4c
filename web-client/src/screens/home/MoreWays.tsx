import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { Icon, type IconName } from "../../ui/Icon";
import { CodeField } from "../code/CodeField";

interface Way {
  icon: IconName;
  label: string;
  href: string;
}

function learning(game: Pick<Game, "path">, icon: IconName, page: "lesson" | "puzzles" | "analysis"): Way {
  return { icon, label: t(`learn-${page}`), href: `${game.path}/${page}` };
}

/** The quiet links under the home page's games, or with `game`, under that game's Play button. */
function ways(game?: Game): Way[] {
  if (game) {
    const pages = [learning(game, "bulb", "lesson"), learning(game, "puzzle", "puzzles")];
    return game.analysis ? [...pages, learning(game, "branch", "analysis")] : pages;
  }
  return [
    { icon: "aim", label: t("learn-practice"), href: "progress" },
    { icon: "cup", label: t("ways-tournament"), href: "t" },
  ];
}

export function MoreWays({ game }: { game?: Game }) {
  return (
    <div class={game ? "watch-or-read" : "home-ways"}>
      {!game && <CodeField />}
      {ways(game).map(({ icon, label, href }) => (
        <a key={href} class="text-link" href={href}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </div>
  );
}
