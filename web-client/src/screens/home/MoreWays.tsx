import type { Game } from "../../games/game";
import { Icon, type IconName } from "../../ui/Icon";

interface Way {
  icon: IconName;
  label: string;
  href: string;
}

/** The quiet links under the home page's games, or with `game`, under that game's Play button. */
function ways(_game?: Game): Way[] {
  return [];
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
    </div>
  );
}
