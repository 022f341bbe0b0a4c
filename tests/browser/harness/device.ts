import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button } from "./pages";
import { cellsOf } from "./rooms";

/** Waits until a service worker is in charge, and all of a release is on the device in the page's language. */
export async function expectKept(page: Page): Promise<void> {
  // Asked once, as a page that keeps downloading fetches nothing ahead.
  const files: string[] = await page.evaluate(async () => (await fetch("files.json")).json());
  const isKept = async (files: string[]) => {
    const { lang } = document.documentElement;
    const worker = navigator.serviceWorker.controller;
    const wanted = [document.baseURI, ...files.filter((file) => file.includes(`/locales/${lang}/`))];
    const found = await Promise.all(wanted.map((file) => caches.match(file, { ignoreVary: true })));
    return worker?.state === "activated" && worker.scriptURL.endsWith(`=${lang}`) && found.every(Boolean);
  };
  await expect.poll(() => page.evaluate(isKept, files), { intervals: [250] }).toBe(true);
}

/** From a game's set-up page, with these choices. */
export async function startLocal(page: Page, ...choices: string[]): Promise<void> {
  for (const choice of choices) await page.locator("label").getByText(choice, { exact: true }).click();
  await button(page, "Play").click();
  await expect(page).toHaveURL(/\/r\/local/);
}

export const STORED: Record<string, { id: string; entries: string[] }> = JSON.parse(
  readFileSync(new URL("../../fixtures/device-1.json", import.meta.url), "utf8"),
);

/** Leaves the fixture's journals as the release that wrote them did. */
export async function storeJournals(page: Page): Promise<void> {
  await page.goto("/healthz");
  await page.evaluate(async (stored) => {
    const opening = indexedDB.open("chautari", 1);
    opening.onupgradeneeded = () => {
      const journals = opening.result.createObjectStore("journals");
      opening.result.createObjectStore("times");
      for (const { id, entries } of Object.values(stored)) journals.put(entries, `local${id}`);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, STORED);
}

/** From the journal of the match on the page. A weak bot keeps the fleet that it was dealt. */
export async function botsFleet(page: Page): Promise<string[]> {
  const [opening] = await page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("chautari"));
    return result(database.transaction("journals").objectStore("journals").get(location.pathname.slice(3)));
  });
  return JSON.parse(opening)[1].open.deal.sea_battle[1].flatMap(cellsOf);
}
