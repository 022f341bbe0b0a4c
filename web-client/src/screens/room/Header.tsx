import { useState } from "preact/hooks";
import { clockText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Banner } from "./Banner";
import { Menu } from "./Menu";
import type { Sitting } from "./sitting";
import { Terms, variantOf } from "./Terms";
import { scoreText } from "./table";

export function Header(sitting: Sitting) {
  const { session, state, table, game, play } = sitting;
  const [showsTerms, setShowsTerms] = useState(false);
  const variant = variantOf(state);
  const { round, rounds, score, tally, time_control, watchers } = state;
  const facts = [
    rounds > 1 && t("table-round", { round, rounds }),
    rounds > 1 && scoreText(table, score),
    rounds === 1 && tally && !table.outcome && t("table-tally", { score: scoreText(table, tally.won) }),
    time_control?.per_move && clockText(time_control),
  ].filter(Boolean);
  return (
    <header class="top-bar">
      <a class="brand" href="./">
        <img src="icon.svg" alt={t("site-name")} width={30} height={30} />
      </a>
      <h1>
        <span class={variant ? "beside-variant" : undefined}>{game.name()}</span>{" "}
        {facts.length > 0 && <small>{facts.join(" · ")}</small>}
      </h1>
      {variant && (
        <button type="button" class="text-link variant" aria-haspopup="dialog" onClick={() => setShowsTerms(true)}>
          {variant}
        </button>
      )}
      {showsTerms && (
        <Dialog title={t("visitor-terms")} onClose={() => setShowsTerms(false)}>
          <Terms state={state} play={play} seat={table.you} />
        </Dialog>
      )}
      {watchers > 0 && (
        <span class="watchers" role="img" aria-label={t("table-watchers", { count: watchers })}>
          <Icon name="eye" />
          {numeral(watchers)}
        </span>
      )}
      <Menu {...sitting} />
      <Banner session={session} />
    </header>
  );
}
