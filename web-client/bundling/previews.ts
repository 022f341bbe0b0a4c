import { GAMES } from "../src/games";
import { t } from "../src/i18n";
import { LANGUAGES, type Language, loadStrings } from "../src/i18n/catalogue";

function preview(path: string, title: string, subject: string, description: string) {
  return {
    title,
    invitation: t().visitor.invitation(null, subject),
    named_invitation: t().visitor.invitation("{host}", subject),
    description,
    picture: `preview-${path || "home"}.png`,
  };
}

/** What `embed/page.rs` puts in a page's head, by language and then by the game's path. */
export const previews: Record<string, Record<string, ReturnType<typeof preview>>> = {};
export const paths = GAMES.map((game) => game.path);

for (const language of Object.keys(LANGUAGES) as Language[]) {
  await loadStrings(language);
  previews[language] = Object.fromEntries([
    ["", preview("", t().site.name, t().site.name, t().site.tagline)],
    ...GAMES.map((game) => [
      game.path,
      preview(game.path, `${game.name()} · ${t().site.name}`, game.name(), game.tagline()),
    ]),
  ]);
}
