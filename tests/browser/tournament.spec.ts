import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectFit, point, resign, status, test } from "./harness";
import { Tournament } from "./harness/tournaments";

const NAMES = ["Asha", "आशिष", "Աննա", "Борис", "=1+1"];

function row(page: Page, name: string) {
  return page.locator(".standings tr", { hasText: name });
}

async function join(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

test("an organiser and five phones play a Swiss from the home page to the podium", async ({
  page,
  anotherBrowser,
  server,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("/");
  await page.getByRole("link", { name: "Start a group or a tournament" }).click();
  await page.getByRole("link", { name: "Run a tournament" }).click();
  await page.getByText("Bagh-Chal").click();
  await page.getByLabel("Rounds").fill("2");
  await page.getByText("Rules, rest and chat").click();
  await page.getByText("5 seconds", { exact: true }).click();
  await expectAccessible(page);
  await button(page, "Create the tournament").click();
  const code = await page.locator(".signpost strong").innerText();

  const phones: Page[] = [];
  for (const name of NAMES) {
    const phone = await anotherBrowser();
    await phone.goto(server.url);
    await phone.getByLabel("Have a code?").fill(code.toLowerCase());
    await button(phone, "Open").click();
    if (phones.length === 1) {
      await join(phone, "asha");
      await expect(phone.getByText("Someone has that name already")).toBeVisible();
    }
    await join(phone, name);
    await expect(status(phone)).toContainText("You are in");
    phones.push(phone);
  }
  await expect(page.getByRole("heading", { name: "5 players" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Projector view" }).first().click();
  await button(page, "Start").click();

  for (const round of [1, 2]) {
    await expect(page.getByText(`Round ${round} of 2`)).toBeVisible();
    const seen = () => Promise.all(phones.map(async (phone) => (await status(phone).allInnerTexts()).join()));
    await expect
      .poll(async () => (await seen()).map((text) => text.match(/Your turn|'s turn|bye/)?.[0]).sort())
      .toEqual(["'s turn", "'s turn", "Your turn", "Your turn", "bye"]);
    const texts = await seen();
    const goats = phones.filter((_, index) => texts[index]?.includes("Your turn"));
    for (const phone of goats) await point(phone, "c3").click();
    await expect(page.locator('.wall [aria-label^="c3, goat"]')).toHaveCount(2);
    await expectFit(page, "whole");
    if (round === 1) await expectAccessible(page);
    for (const phone of goats) await resign(phone);
  }

  await expect(page.getByRole("list", { name: "Winners" })).toBeVisible();
  for (const phone of phones) await expect(status(phone)).toHaveText("Thank you for playing.");
  const [phone = page] = phones;
  await expectAccessible(phone);
  await expectFit(phone, "width");
  await expect(
    phone
      .locator(".standings")
      .getByText(/opponents: |shared place/)
      .first(),
  ).toBeVisible();
  const download = phone.waitForEvent("download");
  await phone.getByRole("link", { name: "Standings (CSV)" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  for (const cell of ['"आशिष"', `"'=1+1"`]) expect(csv).toContain(cell);
  await phone.getByRole("link", { name: "Replay" }).first().click();
  await expect(phone.getByRole("slider")).toBeVisible();
});

test("a player pauses, is renamed, moves to another device and is removed", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const tournament = await Tournament.of(server, ["Asha", "Bikash"], { format: "arena", pause_seconds: 0 });
  await tournament.order("start");
  const { url, token } = tournament.created;
  await page.goto(`${url}#seat=${token}`);
  await expect(page.getByRole("timer")).toContainText(/^(30|29):/);
  await expect(page).toHaveURL(url);

  const phone = await anotherBrowser();
  await phone.goto(url);
  const otherTab = await phone.context().newPage();
  await otherTab.goto(`${server.url}/me`);
  await otherTab.getByLabel("Your name").fill("Late");
  await expect(phone.getByLabel("Your name")).toHaveValue("Late");
  await otherTab.close();
  await button(phone, "Join").click();
  await button(phone, "Pause").click();
  await expect(row(page, "Late").getByRole("img", { name: "paused" })).toBeVisible();
  await button(page, "Manage Late").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Chandra");
  await button(page, "Rename").click();
  await expect(phone.getByRole("heading", { name: "Chandra" })).toBeVisible();

  await button(page, "Manage Chandra").click();
  await button(page, "New private link").click();
  await page.getByText("For a player who has lost their device").waitFor();
  await button(page, "New private link").click();
  const tablet = await anotherBrowser();
  await tablet.goto(await page.getByLabel("Private link").inputValue());
  await button(page, "Close").click();
  await expect(phone.getByText("no longer works here")).toBeVisible();
  await button(tablet, "I'm back").click();
  await expect(button(tablet, "Pause")).toBeVisible();
  await tournament.playRound();
  await expect(point(tablet, "c3")).toBeVisible();
  await expect(button(tablet, "Chat")).toHaveCount(0);

  await button(page, "Manage Chandra").click();
  await button(page, "Remove").click();
  await page.getByText("They can join again").waitFor();
  await button(page, "Remove").click();
  await expect(status(tablet)).toContainText("The organiser has removed you");
  await button(page, "Settings").click();
  await button(page, "Add an organiser").click();
  await page.getByText("Whoever opens this link").waitFor();
  await button(page, "Add an organiser").click();
  await phone.goto(await page.getByLabel("Private link").inputValue());
  await button(phone, "Settings").click();
  await button(phone, "Add an organiser").waitFor();
  await expect(button(phone, "Remove the other organisers")).toHaveCount(0);
  await button(phone, "Close").click();
  await button(page, "Close").click();
  await button(page, "Settings").click();
  await expect(button(page, "Remove the other organisers")).toBeVisible();
  await button(phone, "End early").click();
  await button(phone.getByRole("dialog"), "End early").click();
  await expect(tablet.getByText("Finished")).toBeVisible();
});

test("an invite's code leads to its seat, and a wrong one says so", async ({ page, anotherBrowser, server }) => {
  await page.goto("/");
  await button(page, "Invite a friend").first().click();
  const code = await page.locator(".invite-head b").innerText();
  const guest = await anotherBrowser();
  await guest.goto(`${server.url}/j/222222`);
  await expect(guest.getByRole("alert")).toContainText("No open place has this code");
  await guest.getByLabel("Have a code?").fill(code);
  await guest.keyboard.press("Enter");
  await button(guest, "Join").click();
  await expect(page.locator(".invite")).toHaveCount(0);

  await guest.goto(server.url);
  await guest.getByLabel("Have a code?").fill(`${server.url}/bagh-chal/analysis?moves=b1`);
  await guest.keyboard.press("Enter");
  await expect(point(guest, "b1")).toHaveAccessibleName(/goat/);
});

test("a game leads back to its tournament only for someone who came from there", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const tournament = await Tournament.of(server, ["Asha", "Bikash"], { rounds: 1 });
  await tournament.tables();
  await page.goto(tournament.created.url);
  await page.getByRole("link", { name: "Watch", exact: true }).click();
  await expect(page.getByText("You are watching.")).toBeVisible();
  const outsider = await anotherBrowser();
  await Promise.all([outsider.goto(page.url()), page.reload(), tournament.playRound()]);
  await expect(page.locator(`a[href="t/${tournament.created.tournament}"]`)).toBeVisible();
  await expect(outsider.getByRole("link", { name: "New game" })).toBeVisible();
  expect(await outsider.content()).not.toContain(tournament.created.tournament);
});

test("a class with no devices but the organiser's plays in person, and then again", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("/t?game=bagh-chal");
  await page.getByLabel("Rounds").fill("3");
  await page.getByText("In person").click();
  await button(page, "Create the tournament").click();
  const addNames = async (list: string, count: number) => {
    await page.getByLabel("Names").fill(list);
    await button(page, "Check the list").click();
    await button(page, `Add ${count} players`).click();
  };
  await addNames("1. Asha\n2. Борис\n\n3. asha", 3);
  await expect(page.getByText("asha: Someone has that name already")).toBeVisible();
  await addNames("1. Asha\n2. Борис\n\n3. Աննա, \n4)\tआशिष Bahadur Bishwakarma", 4);
  await expect(page.getByRole("heading", { name: "4 players" })).toBeVisible();
  await button(page, "Start").click();

  await button(page, "Борис wins").waitFor();
  const tableOf = (name: string) => page.locator(".tournament-games li", { hasText: name });
  await button(tableOf("Asha"), "Draw, ½").click();
  await expect(row(page, "Asha")).toContainText("½");
  await button(page, "Asha wins").click();
  await expect(row(page, "Asha").locator(".standings-points")).toHaveText("1");
  await button(page.locator(".tournament-games li", { hasNotText: "Asha" }), "Draw, ½").click();
  await expect(page.getByText("The organiser starts the next games")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Projector view" }).first().click();
  await button(page, "Start round 2").click();
  await expect(page.getByText("Round 2 of 3")).toBeVisible();
  await expect(page.locator(".tables li > b")).toHaveText(["1", "2"]);
  const cutOff = (name: Element) => name.scrollWidth > name.clientWidth || name.scrollHeight > 1.3 * name.clientHeight;
  expect(await page.locator(".tables bdi", { hasText: "Bishwakarma" }).evaluate(cutOff)).toBe(false);
  await expect(page.getByRole("region", { name: "How to join" })).toBeInViewport({ ratio: 1 });
  await expectFit(page, "whole");
  await page.goBack();

  await page.getByRole("switch", { name: "Finish after these games" }).click();
  await expect(page.getByText("It ends after these games")).toBeVisible();
  await button(page, "Asha wins").click();
  await button(page.locator(".tournament-games li", { hasNotText: "Asha" }), "Draw, ½").click();
  await expect(page.getByRole("list", { name: "Winners" }).locator('[data-rank="1"]')).toContainText("Asha");
  await page.emulateMedia({ media: "print" });
  await expect(row(page, "Asha")).toBeVisible();
  await expect(button(page, "Run again")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await button(page, "Run again").click();
  await expect(page.getByRole("heading", { name: "4 players" })).toBeVisible();
  await expect(button(page, "Start")).toBeVisible();
});

test("a player of a slow cup sees each open game and whom it waits for, and can leave", async ({ page, server }) => {
  const clock = { seconds: 86_400, per_move: true };
  const cup = await Tournament.of(server, ["Asha", "Bikash", "Chandra"], { format: "round_robin", clock, games: 2 });
  await cup.order("start");
  await page.goto(`${cup.created.url}#seat=${cup.tokens[0]}`);
  await expect(page.getByText("Waiting for Asha, Bikash, Chandra")).toBeVisible();
  await expect(page.getByRole("link", { name: "Against" })).toHaveCount(4);
  await expectAccessible(page);
  // A game's end leads back to the standings, and not into another game.
  await page.getByRole("link", { name: "Against" }).first().click();
  await resign(page);
  await expect(page.getByRole("link", { name: "Against" })).toHaveCount(3);
  await button(page, "Leave the tournament").click();
  await button(page.getByRole("dialog"), "Leave the tournament").click();
  await expect(status(page)).toContainText("You have left");
  const crossTable = page.getByRole("region", { name: "Cross table" });
  await expect(crossTable.locator("tr", { hasText: "Asha" }).getByRole("link")).toHaveText(["0", "0", "0", "0"]);
});
