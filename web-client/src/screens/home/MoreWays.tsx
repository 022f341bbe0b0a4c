import { heldTournaments } from "../../browser/tournaments";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { Icon, type IconName } from "../../ui/Icon";
import { CodeField } from "../code/CodeField";

interface Way {
  icon: IconName;
  label: string;
  href: string;
}

/** The quiet links under the home page's games, or with `game`, under that game's Play button. */
function ways(game?: Game): Way[] {
  if (game) return [];
  const running = heldTournaments.value.find(({ title, over }) => title && !over);
  const create: Way = { icon: "cup", label: t().ways.tournament, href: "t" };
  return running ? [{ icon: "forward", label: running.title ?? "", href: `t/${running.id}` }, create] : [create];
}

export function MoreWays({ game }: { game?: Game }) {
  return (
    <div class="watch-or-read">
      {ways(game).map(({ icon, label, href }) => (
        <a key={href} class="text-link" href={href}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
      {!game && <CodeField />}
    </div>
  );
}
