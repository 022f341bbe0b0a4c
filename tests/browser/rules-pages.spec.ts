import { expect, expectAccessible, expectFit, test } from "./harness";

test("Sea Battle's rules open with its origin, draw each kind of shot and end with the glossary", async ({ page }) => {
  await page.goto("/sea-battle");
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.locator("main p").first()).toContainText("Морской бой");
  const diagram = (caption: string) => page.getByRole("figure").filter({ hasText: caption });
  await expect(diagram("ten ships").locator(".ship")).toHaveCount(10);
  await expect(diagram("five ships").locator(".ship")).toHaveCount(5);
  await expect(diagram("A hit at C2").locator(".peg-hit")).toHaveCount(1);
  await expect(diagram("Sunk at D2").locator(".peg-dotted")).toHaveCount(10);
  await expect(page.getByRole("row", { name: /^Fleet/ }).getByRole("cell")).toHaveText(["Notebook", "Box"]);
  await expect(page.getByRole("heading").last()).toHaveText("Glossary");
  await expect(page.getByRole("term")).toContainText(["Cell", "Hit", "Miss", "Sunk"]);
  await expectAccessible(page);
});

test("Bagh-Chal's rules draw a step, a jump and a trap, and say which rules are ours", async ({ page }) => {
  await page.goto("/bagh-chal/rules");
  await expect(page.locator("main p").first()).toContainText("Nepal");
  await expect(page.getByRole("figure")).toContainText(["At the start", "A step", "A jump", "A trap"]);
  await expect(page.locator(".piece-trapped")).toHaveCount(1);
  await expect(page.locator('h2:text("Rules that are ours") + p + ul')).toContainText("200 moves");
  await expectAccessible(page);
});

const GLOSSARIES = {
  ne: ["कोठा", "लाग्यो", "चुक्यो", "डुब्यो", "बाजी"],
  hy: ["Վանդակ", "Խոցված", "Վրիպում", "Խորտակված", "Պարտիա"],
  ru: ["Клетка", "Ранил", "Мимо", "Убил", "Партия"],
};

for (const [locale, terms] of Object.entries(GLOSSARIES)) {
  test(`the rules pages in ${locale} have every passage, and fit a phone`, async ({ page, anotherBrowser }) => {
    const translated = await anotherBrowser({ locale });
    const outline = (passages: Element[]) => passages.map(({ tagName }) => tagName);
    for (const address of ["/bagh-chal/rules", "/sea-battle/rules"]) {
      const outlines = [page, translated].map(async (reader) => {
        await reader.goto(address);
        await reader.getByRole("term").first().waitFor();
        return reader.locator("main :is(h2, p, li, dt)").evaluateAll(outline);
      });
      const [english, other] = await Promise.all(outlines);
      expect(other).toEqual(english);
      await expectFit(translated, "width");
    }
    await expect(translated.getByRole("term")).toContainText(terms);
  });
}
