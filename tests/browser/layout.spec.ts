import type { Page } from "@playwright/test";
import { createMatch, expect, resign, sit, TRANSLATIONS, test } from "./harness";
import { clippedText, mainBoard, resize } from "./harness/layout";
import { BOARDS, embeds, SCREENS } from "./harness/scenes";

/** `SCREENS=home,chat` checks the text of those alone. */
const only = process.env.SCREENS?.split(",");

const SIDEWAYS = [
  [480, 270],
  [568, 300],
  [667, 331],
  [844, 340],
  [1024, 768],
] as const;
const SIZES = SIDEWAYS.flatMap(([long, short]) => [[long, short] as const, [short, long] as const]);

for (const text of [16, 24]) {
  test(`with ${text} px text, the main board has 150 px at every size, and nothing covers it`, async ({
    page,
    server,
  }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.enable");
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: text } });
    const faults: string[] = [];
    for (const [name, scene] of Object.entries(BOARDS)) {
      await resize(page, 360, 640);
      await scene(page, server);
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(`${text}px`);
      for (const [width, height] of SIZES) {
        await resize(page, width, height);
        const { side, covered } = await mainBoard(page);
        const beyond = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
        if (side < 150 || covered > 0 || beyond > 0) {
          faults.push(`${name} at ${width}×${height}: ${side} px, ${covered} covered, ${beyond} px too wide`);
        }
      }
    }
    expect(faults).toEqual([]);
  });
}

test("on a phone held sideways, a long name squeezes no word into pieces", async ({ page, server }) => {
  const name = "Бабушка Александра Петровна";
  const [, guest] = await createMatch(server, { game: "bagh_chal", name, clock: { seconds: 900, increment: 10 } });
  const lines = (selector: string) =>
    page
      .locator(selector)
      .last()
      .evaluate((it) => Math.round(it.clientHeight / Number.parseFloat(getComputedStyle(it).lineHeight)));
  await resize(page, 740, 340);
  await sit(page, guest);
  expect(await lines(".player small")).toBe(1);
  await resign(page);
  expect(await lines(".result-player bdi")).toBeLessThanOrEqual(2);
});

test("on a phone held sideways, a header with house rules stays above the players", async ({ page, server }) => {
  const [host] = await createMatch(server, { game: "sea_battle", rounds: 3, rules: { size: 9 } });
  await resize(page, 740, 340);
  await sit(page, host);
  const bottom = await page.locator("header small").evaluate((it) => it.getBoundingClientRect().bottom);
  expect(bottom).toBeLessThanOrEqual(await page.locator(".players").evaluate((it) => it.getBoundingClientRect().top));
});

/** As if it had been chosen in another tab, which spares loading each screen four times. */
async function speak(page: Page, tag: string): Promise<void> {
  await page.evaluate((tag) => {
    localStorage.setItem("chautari.language", JSON.stringify(tag));
    dispatchEvent(new StorageEvent("storage", { key: "chautari.language" }));
  }, tag);
  await page.waitForFunction((tag) => document.documentElement.lang === tag, tag);
}

test("no screen has clipped text in any language", async ({ page, server }) => {
  test.slow();
  const faults: string[] = [];
  for (const [name, scene] of Object.entries(SCREENS)) {
    if (only && !only.includes(name)) continue;
    await scene(page, server);
    for (const [width, height] of [
      [667, 331],
      [320, 568],
      [360, 640],
    ] as const) {
      await resize(page, width, height);
      for (const tag of [...TRANSLATIONS, "en"]) {
        await speak(page, tag);
        faults.push(...(await clippedText(page)).map((text) => `${name} at ${width}: ${text}`));
      }
    }
  }
  expect(faults).toEqual([]);
});

test("an embed shows its board and all its words, from the narrowest frame to the widest", async ({ page, server }) => {
  for (const address of await embeds(server)) {
    await page.goto(`/embed/${address}`);
    await page.getByRole("grid").first().waitFor();
    for (const width of [280, 760]) {
      await resize(page, width, 560);
      const { side, covered } = await mainBoard(page);
      const beyond = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
      const found = { isLarge: side >= 150, covered, beyond, clipped: await clippedText(page) };
      expect(found, `${address} at ${width}`).toEqual({ isLarge: true, covered: 0, beyond: 0, clipped: [] });
    }
  }
});

test("the search for clipped text finds each kind", async ({ page }) => {
  await page.setContent(`<p>Whole</p>
    <p style="width: 30px; overflow: hidden; white-space: nowrap">Hidden beside</p>
    <p style="width: 50px; height: 20px; overflow: hidden">Hidden down below</p>
    <button style="width: 30px">Spilling</button>
    <p style="margin-left: 330px; white-space: nowrap">Off the screen</p>`);
  expect(await clippedText(page)).toEqual(["Hidden beside", "Hidden down below", "Spilling", "Off the screen"]);
});
