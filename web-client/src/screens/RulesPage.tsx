import "./rules-page.css";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/placeholders";
import { usePart } from "../ui/useLoaded";

/** `match` is the room from which the reader came. */
export function RulesPage({ game, match }: { game: Game; match?: string }) {
  const { value: Article, failure } = usePart(game.rulesPage);
  if (!Article) return <Waiting failure={failure} />;
  const title = t("rules-title", { game: game.name() });
  return (
    <Page title={title} class="rules-page">
      <h1>{title}</h1>
      <Article game={game} />
      <a class="button primary large" href={match ? `r/${match}` : game.path}>
        {match ? t("replay-back") : t("common-newGame")}
      </a>
    </Page>
  );
}
