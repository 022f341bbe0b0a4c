import { button, command, createMatch, createRoom, expect, expectFit, sit, status, test } from "./harness";

const LANGUAGES = [
  { locale: "ne-NP", game: "बाघ चाल", play: "खेल्नुहोस्", yourTurn: "तपाईंको पालो", lost: "तपाईं हार्नुभयो" },
  { locale: "hy-AM", game: "Բագ Չալ", play: "Խաղալ", yourTurn: "Ձեր հերթն է", lost: "Դուք պարտվեցիք" },
  { locale: "ru-RU", game: "Баг-чал", play: "Играть", yourTurn: "Ваш ход", lost: "Вы проиграли" },
];

for (const { locale, ...words } of LANGUAGES) {
  test(`a browser set to ${locale} gets that language alone, and it fits a phone`, async ({
    anotherBrowser,
    server,
  }) => {
    const tag = locale.slice(0, 2);
    const page = await anotherBrowser({ locale });
    const downloaded = new Set<string>();
    page.on("request", (request) => downloaded.add(request.url().match(/\/(en|ne|hy|ru)-[\w-]+\.js$/)?.[1] ?? tag));
    async function expectTranslated(extent: "width" | "whole") {
      await expectFit(page, extent);
      const text = await page.locator("main").innerText();
      // Names and an invite's code are the same in every language.
      expect(text.replaceAll(/Asha|Bikash|\b[A-Z0-9]{6}\b/g, "")).not.toMatch(/[A-Za-z]{3}/);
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
  await button(page, "Menu").click();
  await page.getByLabel("Language").selectOption("ru");
  await expect(status(page)).toHaveText("Ваш ход");
  await expect(page.locator('[aria-label="a1, тигр"]')).toHaveCount(1);
  await page.goto("/sea-battle");
  await page.getByText("Ещё", { exact: true }).click();
  for (const [clock, hint] of [
    ["3+2", "3 минуты каждому и 2 секунды за ход"],
    ["5+5", "5 минут каждому и 5 секунд за ход"],
  ] as const) {
    await page.getByText(clock).click();
    await expect(page.getByText(hint)).toBeVisible();
  }
});
