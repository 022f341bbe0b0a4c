import browsers from "../browsers.json";
import { GAMES } from "../src/games";
import { t } from "../src/i18n";
import { LANGUAGES, type Language, loadStrings } from "../src/i18n/catalogue";
import { words as pushWords } from "../src/push/strings";
import { startWords } from "../src/start/strings";

const PAPER = "#f7efe0";

function preview(path: string, title: string, subject: string, description: string) {
  return {
    title,
    invitation: t().visitor.invitation(null, subject),
    named_invitation: t().visitor.invitation("{host}", subject),
    description,
    picture: `preview-${path || "home"}.png`,
  };
}

async function inEachLanguage<T>(say: () => T): Promise<Record<Language, T>> {
  const said = [];
  for (const language of Object.keys(LANGUAGES) as Language[]) {
    await loadStrings(language);
    said.push([language, say()]);
  }
  return Object.fromEntries(said);
}

export const paths = GAMES.map((game) => game.path);

/** What `embed/page.rs` writes into a page, or gives for a push. */
export const words = await inEachLanguage(() => ({
  previews: Object.fromEntries([
    ["", preview("", t().site.name, t().site.name, t().site.tagline)],
    ...GAMES.map((game) => [
      game.path,
      preview(game.path, `${game.name()} · ${t().site.name}`, game.name(), game.tagline()),
    ]),
  ]),
  notice: {
    failed: startWords().failed,
    too_old: startWords().tooOld(
      `Chrome ${browsers.chrome}+, Firefox ${browsers.firefox}+, Safari ${browsers.safari}+`,
    ),
    retry: t().common.retry,
  },
  names: Object.fromEntries(GAMES.map((game) => [game.path, game.name()])),
  pushes: pushWords().notices,
}));

const icon = (name: string | number, size: number) => ({
  src: `icon-${name}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
});

const shortcuts = [];
for (const { path, name } of GAMES) {
  const names = await inEachLanguage(name);
  shortcuts.push({ name: names.en, name_localized: names, url: path, icons: [icon(path, 192)] });
}

export const manifest = {
  name: "Chautari",
  short_name: "Chautari",
  description: words.en.previews[""].description,
  categories: ["games"],
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: PAPER,
  theme_color: PAPER,
  icons: [192, 512].flatMap((size) => [icon(size, size), { ...icon(size, size), purpose: "maskable" }]),
  shortcuts,
};
