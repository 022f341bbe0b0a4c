import "./rules-page.css";
import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { Page } from "../ui/Page";
import { Waiting } from "../ui/placeholders";
import { usePart } from "../ui/useLoaded";

/** `match` is the room from which the reader came, and `terms` are its own. */
export function RulesPage({ game, match, terms }: { game: Game; match?: string; terms?: ComponentChildren }) {
  const { value: Article, failure } = usePart(game.rulesPage);
  if (!Article) return <Waiting failure={failure} />;
  const title = t("rules-title", { game: game.name() });
  return (
    <Page title={title} class="rules-page">
      <h1>{title}</h1>
      {terms && (
        <section>
          <h2>{t("visitor-terms")}</h2>
          {terms}
        </section>
      )}
      <Article game={game} />
      <a class="button primary large" href={match ? `r/${match}` : game.path}>
        {match ? t("replay-back") : t("common-newGame")}
      </a>
    </Page>
  );
}
