import { button, expect, status, test } from "./harness";

test("a first visit, from the home page into a game, transfers under 100 KiB", async ({ page, server }) => {
  const sizes: Promise<number>[] = [];
  page.on("requestfinished", (request) => {
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
  });
  // On plain http a browser takes gzip alone, which is the larger.
  await page.goto(`http://games.example.test:${server.port}/`);
  await page.getByRole("link", { name: "Sea Battle" }).click();
  await button(page, "Play").click();
  await button(page, "Ready").click();
  await expect(status(page)).toHaveText("Your turn");
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(30 * 1024);
  expect(total).toBeLessThan(100 * 1024);
});

test("the site can be added to a home screen", async ({ page }) => {
  await page.goto("/bagh-chal/rules");
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest.display).toBe("standalone");
  expect(new URL(manifest.start_url, url).pathname).toBe("/");
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a part that fails to download says so, and comes on a second try", async ({ page }) => {
  await page.goto("/bagh-chal");
  await page.route("**/assets/RulesPage-*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Rules" }).click();
  await expect(page.getByRole("alert")).toContainText("can't be reached");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to play Bagh-Chal");
});
