/** What each release stored in a browser still opens. A fixture is never made anew: a later format gets its own. */

import { copyFileSync, readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { button, expect, point, status, test } from "./harness";
import { leaveBy, rows } from "./harness/players";

type StorageState = Awaited<ReturnType<BrowserContext["storageState"]>>;

const fixture = (name: string) => new URL(`../fixtures/${name}`, import.meta.url);
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const row = (page: Page, hasText: string | RegExp) => rows(page).filter({ hasText });

async function listAll(page: Page): Promise<void> {
  await page.goto("/");
  await page.getByRole("button", { name: /^Show all/ }).click();
}

/** Two tablets' cookies, local storage and IndexedDB, from the site of `format-3.db`. */
const TABLETS: Record<"family" | "pupil", StorageState> = JSON.parse(readFileSync(fixture("browser-3.json"), "utf8"));

test("the tablets of format 3 keep their players, matches and progress", async ({ ownServer, anotherBrowser }) => {
  const database = test.info().outputPath("chautari.db");
  copyFileSync(fixture("format-3.db"), database);
  const server = await ownServer({ database });
  const open = ({ cookies, origins }: StorageState) =>
    anotherBrowser({
      baseURL: server.url,
      storageState: {
        cookies: cookies.map((cookie) => ({ ...cookie, expires: -1 })),
        origins: origins.map((stored) => ({ ...stored, origin: server.url })),
      },
    });
  const page = await open(TABLETS.family);

  await test.step("before the server is heard, the device shows what it knew", async () => {
    const tablet = await open(TABLETS.family);
    await tablet.route("**/api/**", (route) => route.abort());
    await tablet.routeWebSocket("**/api/**", (socket) => socket.close());
    await listAll(tablet);
    await expect(row(tablet, "Maya")).toBeVisible();
    await expect(link(tablet, "The Rai family").first()).toBeVisible();
    await tablet.goto("/progress?game=sea-battle");
    await expect(tablet.getByText(/^Won 1, drawn 0, lost 0\. Best win: Level 1/)).toBeVisible();
    await tablet.goto("/progress?game=bagh-chal");
    await link(tablet, /From your games/).click();
    await expect(tablet.getByText("Here you played b1")).toBeVisible();
    await tablet.goto("/bagh-chal/course");
    await expect(link(tablet, "Done The centre")).toBeVisible();
    await tablet.close();
  });

  await test.step("what was waiting for the network is sent", async () => {
    const sending = page.waitForResponse("**/api/player/notes");
    await listAll(page);
    expect((await sending).status()).toBe(204);
    await row(page, /Bikash.*Your turn/)
      .getByRole("link")
      .click();
    await page.getByRole("button", { name: /^Chat/ }).click();
    await expect(page.getByRole("log")).toContainText("Written with no network");
  });

  await test.step("each player's match on the device plays on", async () => {
    await listAll(page);
    await row(page, /Level 3/)
      .getByRole("link")
      .click();
    await point(page, "e3").click();
    await expect(page.getByText("In hand: 18")).toBeVisible();
    await expect(status(page)).toHaveText("Your turn");
    await page.goto("/");
    await leaveBy(page, "Switch player", "Chandra");
    await expect(rows(page)).toHaveText([/Tenzin/, /device/]);
    await rows(page).last().getByRole("link").click();
    await point(page, "a1").click();
    await point(page, "b1").click();
    await expect(point(page, "b1")).toHaveAccessibleName(/tiger/);
    await expect(point(page, "c3")).toHaveAccessibleName(/goat/);
  });

  await test.step("the cookie alone brings both players back", async () => {
    const erased = await open({ ...TABLETS.family, origins: [] });
    await erased.goto("/");
    await button(erased, "Switch player").click();
    for (const name of ["Asha", "Chandra"]) await expect(button(erased.getByRole("dialog"), name)).toBeVisible();
  });

  await test.step("a pupil is still signed in", async () => {
    const tablet = await open(TABLETS.pupil);
    await tablet.goto("/");
    await expect(tablet.getByRole("region", { name: "Signed in as Dipak" })).toBeVisible();
    await link(tablet, "Hill School").first().click();
    await expect(link(tablet, /1 puzzle.*Done/)).toBeVisible();
  });
});
