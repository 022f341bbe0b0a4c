import { button, command, createMatch, expect, point, resign, sit, status, test } from "./harness";

for (const [lost, files] of Object.entries({
  words: "**/assets/locales/en/*",
  script: "**/assets/index-*.js",
  "every file": "**/assets/*",
})) {
  test(`a page that is left without ${lost} says so, and comes on a second try`, async ({ page }) => {
    await page.route(files, (route) => route.abort());
    await page.goto("/bagh-chal");
    // A page that merely waits says the same, but only after longer than this.
    await expect(page.getByRole("alert")).toContainText("didn't load", { timeout: 10_000 });
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bagh-Chal");
    await expect(page.getByText("didn't load")).toHaveCount(0);
  });
}

test("a browser that is too old is told so in its language", async ({ anotherBrowser, server }) => {
  const page = await anotherBrowser({ locale: "ru" });
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto(server.url);
  await expect(page.getByRole("alert")).toHaveText(/слишком старый.*Chrome 90\+, Firefox 115\+, Safari 15\+/);
  await expect(page.locator("#app")).toBeEmpty();
});

test("a browser that has no more than Safari 15 plays both games", async ({ page, server }) => {
  await page.addInitScript(() => {
    const lacks = (owner: object, names: string) => {
      for (const name of names.split(" ")) Reflect.deleteProperty(owner, name);
    };
    lacks(Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with");
    lacks(String.prototype, "at");
    lacks(Object, "hasOwn groupBy");
    lacks(AbortSignal, "timeout any");
    lacks(HTMLDialogElement.prototype, "show showModal close open returnValue");
    // Safari 15 has WebAssembly, but can't run it under this site's security policy.
    lacks(window, "WebAssembly structuredClone BroadcastChannel Notification HTMLDialogElement");
  });
  const [host] = await createMatch(server, { game: "bagh_chal", rounds: 1 });
  await sit(page, host);
  await point(page, "c3").click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, goat");
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await resign(page);
  await expect(status(page)).toContainText("You lose");

  await page.goto("/sea-battle");
  await button(page, "Play").click();
  await button(page, "Ready").click();
  await expect(status(page)).toHaveText("Your turn");
});

test("the clock and the turn go on under a browser's translator", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", rounds: 1, clock: { seconds: 600 } });
  await sit(page, host);
  await sit(await page.context().newPage(), guest);
  // As Chrome's does, it swaps every text node for a `<font>`, and also those that come later.
  await page.evaluate(() => {
    const translate = () => {
      for (const parent of document.querySelectorAll("#app :not(font, svg *)")) {
        for (const text of [...parent.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
          text.before(Object.assign(document.createElement("font"), { textContent: text.textContent?.toUpperCase() }));
          text.remove();
        }
      }
    };
    translate();
    setInterval(translate, 50);
  });
  await expect(status(page)).toHaveText("YOUR TURN");
  await expect(page.getByRole("timer").filter({ hasText: /9:5\d/ })).toBeVisible();
  await point(page, "c3").click();
  await expect(status(page)).toHaveText(/BIKASH/);
  await command(guest, { type: "resign" });
  await expect(status(page)).toHaveText(/^YOU WIN/);
  await expect(status(page)).not.toContainText("TURN");
});
