import { filesOf, sourcesOf } from "../../web-client/bundling/locales";
import {
  button,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  expectFit,
  sit,
  status,
  TRANSLATIONS,
  test,
} from "./harness";
import { expectKept } from "./harness/device";

/** A one-line string of `main.ftl`. */
function stringIn(tag: string, key: string): string {
  return (
    sourcesOf(tag, "main")
      .join("")
      .match(RegExp(`^${key} = (.+)`, "m"))?.[1] ?? key
  );
}

const latinWords = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
const languageOf = (url: string) => url.match(/assets\/locales\/(\w+)\//)?.[1];

for (const tag of TRANSLATIONS) {
  test(`a browser set to ${tag} gets that language alone, and it fits a phone`, async ({ anotherBrowser, server }) => {
    const words = {
      game: stringIn(tag, "bagh-chal-name"),
      play: stringIn(tag, "setup-play"),
      yourTurn: stringIn(tag, "status-yourTurn"),
      lost: stringIn(tag, "verdict-only-lost"),
    };
    const page = await anotherBrowser({ locale: `${tag}-${new Intl.Locale(tag).maximize().region}` });
    const downloaded = new Set<string>();
    page.on("request", (request) => downloaded.add(languageOf(request.url()) ?? tag));
    const written = filesOf("en")
      .flatMap((file) => sourcesOf(tag, file))
      .join("")
      .replace(/^[\w-]+ =|\$\w+|\[\w+\]/gm, "");
    // Names and an invite's code are the same in every language, and a missing string is in English.
    const expected = new Set(latinWords(`${written} Asha Bikash`));
    async function expectTranslated(extent: "width" | "whole") {
      await expectFit(page, extent);
      const text = (await page.locator("main").innerText()).replaceAll(/\b[A-Z0-9]{6}\b/g, "");
      expect(latinWords(text).filter((word) => !expected.has(word))).toEqual([]);
    }

    await page.goto("/");
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await page.getByRole("heading", { name: words.game }).waitFor();
    await expectTranslated("width");
    await page.getByRole("link", { name: words.game }).click();
    await expect(button(page, words.play)).toBeInViewport({ ratio: 1 });
    await expectTranslated("width");

    const invitation = await createRoom(server, { game: "bagh_chal", name: "Asha" });
    await sit(page, invitation);
    await expectTranslated("width");
    const preview = await fetch(await page.locator("input[readonly]").inputValue());
    expect(await preview.text()).toMatch(new RegExp(`og:title" content="[^"]*${words.game}`));

    const [host] = await createMatch(server, { game: "bagh_chal", clock: { seconds: 600, increment: 0 } });
    await sit(page, host);
    await expect(status(page)).toHaveText(words.yourTurn);
    await expectTranslated("whole");
    await command(host, { type: "resign" });
    await expect(status(page)).toHaveText(words.lost);
    await expectTranslated("whole");
    expect([...downloaded]).toEqual([tag]);
  });
}

test("the switch changes the language in the middle of a game, and is remembered", async ({ page, server }) => {
  const [host] = await createMatch(server, { game: "bagh_chal" });
  await sit(page, host);
  await chooseFromMenu(page, "Preferences");
  await page.getByLabel("Language").selectOption("ru");
  await expect(status(page)).toHaveText("Ваш ход");
  await expect(page.locator('[aria-label="a1, тигр"]')).toHaveCount(1);
  await page.goto("/sea-battle");
  for (const [clock, hint] of [
    ["3+2", "3 минуты каждому и 2 секунды за ход"],
    ["5+5", "5 минут каждому и 5 секунд за ход"],
  ] as const) {
    await page.getByText(clock).click();
    await expect(page.getByText(hint)).toBeVisible();
  }
});

test.describe(() => {
  test("only the language in use is kept, and it plays without the server after a switch", async ({
    anotherBrowser,
    ownServer,
  }) => {
    const server = await ownServer();
    const page = await anotherBrowser({ locale: "hy", serviceWorkers: "allow" });
    const choose = (tag: string) => page.locator(".language-switch select").selectOption(tag);
    async function keptLanguages() {
      await expectKept(page);
      const kept = await page.evaluate(async () => {
        const [name = ""] = await caches.keys();
        return (await (await caches.open(name)).keys()).map(({ url }) => url);
      });
      return [...new Set(kept.flatMap((url) => languageOf(url) ?? []))].sort();
    }
    await page.goto(server.url);
    expect(await keptLanguages()).toEqual(["hy"]);
    await choose("ru");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    expect(await keptLanguages()).toEqual(["hy", "ru"]);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await server.stop();

    await choose("ne");
    await expect(page.getByRole("alert")).toHaveText(stringIn("ru", "failures-unreachable"));
    await page.goto(`${server.url}/bagh-chal`);
    await button(page, "Играть").click();
    await expect(page.locator('[aria-label="a1, тигр"]')).toHaveCount(1);
  });
});
