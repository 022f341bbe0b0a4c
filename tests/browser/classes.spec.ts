import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { ClassCard, GroupCreated, Membership } from "../../web-client/src/wire";
import { button, expect, expectAccessible, post, status, test } from "./harness";
import { tapMove } from "./harness/exercises";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const signedIn = (page: Page, name: string) => page.getByRole("region", { name: `Signed in as ${name}` });

async function typeCode(page: Page, code: string): Promise<void> {
  await page.getByLabel("Have a code?").fill(code);
  await page.keyboard.press("Enter");
}

test("two pupils share a tablet with their cards, and the teacher sees their work and results", async ({
  page: teacher,
  server,
  anotherBrowser,
}) => {
  const { group, token } = await post<GroupCreated>(server, "groups", { title: "Hill School", class: true });
  await teacher.goto(`/g/${group}#seat=${token}`);
  await link(teacher, "Class cards").click();
  await teacher.getByRole("textbox").fill("1. Bikash\n2. Asha");
  await button(teacher, "Check the list").click();
  await button(teacher, "Add 2 players").click();
  const codes = teacher.locator(".card-sheet code");
  await expect(codes).toHaveCount(2);
  const [asha = "", bikash = ""] = await codes.allInnerTexts();
  const outline = async (): Promise<unknown> => (await fetch(`${server.url}/api/groups/${group}`)).json();
  await expect.poll(outline).toEqual({ title: "Hill School", size: 2, open: false });
  await teacher.reload();
  await expect(codes).toHaveText([asha, bikash]);
  await expectAccessible(teacher);

  const puzzles: { line: string[] }[] = JSON.parse(
    readFileSync(new URL("../../web-client/src/games/bagh-chal/puzzles.json", import.meta.url), "utf8"),
  );
  const index = puzzles.findIndex(({ line }) => line.length === 1);
  await post(server, `groups/${group}/assign`, { token, game: "bagh_chal", puzzles: [index + 1] });

  const tablet = await anotherBrowser();
  const asked: string[] = [];
  tablet.on("request", (request) => asked.push(request.url().toUpperCase()));
  await tablet.goto(server.url);
  await typeCode(tablet, asha.slice(1));
  await expect(tablet.getByText("No card has this code.")).toBeVisible();
  await typeCode(tablet, asha.toLowerCase());
  await expect(signedIn(tablet, "Asha")).toBeVisible();
  await link(tablet, /1 puzzle.*To do/).click();
  await tapMove(tablet, puzzles[index]?.line[0] ?? "");
  await expect(status(tablet)).toContainText("Well done!");
  await link(tablet, "To the group").first().click();
  await expect(link(tablet, /1 puzzle.*Done/)).toBeVisible();
  await Promise.all([tablet.waitForEvent("load"), button(signedIn(tablet, "Asha"), "Done").click()]);
  await expect(tablet.getByLabel("Have a code?")).toBeVisible();
  const left = JSON.stringify(await tablet.context().storageState());
  expect(left).not.toMatch(new RegExp(`Asha|${group}|solved|[0-9a-f]{40}`));
  expect(asked.join()).not.toContain(asha.slice(-5));

  await tablet.goto(`${server.url}/j#${bikash}`);
  await expect(signedIn(tablet, "Bikash")).toBeVisible();
  await expect(link(tablet, /1 puzzle.*To do/)).toBeVisible();
  // Bikash forgets to tap Done.
  await tablet.goto(`${server.url}/j#${asha}`);
  await expect(link(tablet, /1 puzzle.*Done/)).toBeVisible();
  expect(await tablet.evaluate(() => localStorage.getItem("chautari.players"))).not.toContain("Bikash");

  // A second teacher is a member, but is neither counted nor entered with the pupils.
  const { member } = await post<Membership>(server, `groups/${group}/add`, { token, name: "Miss Rai" });
  await post(server, `groups/${group}/appoint`, { token, member });
  await link(teacher, "Hill School").click();
  await expect(link(teacher, "Start a tournament")).toBeInViewport();
  await expect(button(teacher, "Done: 1 of 2")).toBeVisible();
  await link(teacher, "Start a tournament").click();
  for (const choice of ["Bagh-Chal", "Knockout", "In person"]) await teacher.getByText(choice, { exact: true }).click();
  await button(teacher, "Create the tournament").click();
  await expect(link(tablet, /Bagh-Chal tournament.*You are in/)).toBeVisible();
  await expect(teacher.getByRole("heading", { name: "2 players" })).toBeVisible();
  await expect(teacher.getByText("Play in it too")).toHaveCount(0);
  await button(teacher, "Start").click();
  await button(teacher, "Asha wins").click();
  await expect(tablet.getByRole("region", { name: "Tournament winners" })).toContainText("Asha");
  await button(teacher, "Rename").click();
  await teacher.getByLabel("Title").fill("Winter cup");
  await button(teacher, "Save").click();
  await expect(tablet.getByRole("region", { name: "Tournament winners" })).toContainText("Winter cup");
  const downloading = tablet.waitForEvent("download");
  await button(tablet, "Table (CSV)").click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toContain('"Asha",1662');

  await teacher.goto(`/g/${group}?cards&member=1`);
  await button(teacher, "Make 1 card").click();
  await button(teacher.getByRole("dialog"), "Make 1 card").click();
  await expect(tablet.getByText("The card that was in use here has been replaced")).toBeVisible();
  await typeCode(tablet, asha);
  await expect(tablet.getByText("This card no longer works.")).toBeVisible();
  await expect(codes).toHaveCount(1);
  await typeCode(tablet, await codes.innerText());
  await expect(link(tablet, /1 puzzle.*Done/)).toBeVisible();

  await link(teacher, "Hill School").click();
  await button(teacher, "The group's menu").click();
  await button(teacher, "Continue on another device").click();
  const laptop = await anotherBrowser();
  await laptop.goto(await teacher.getByLabel("Your link").inputValue());
  await link(laptop, "Start a tournament").click();
  await button(laptop, "Tick everyone").click();
  await laptop.getByRole("checkbox", { name: "Miss Rai" }).uncheck();
  await button(laptop, "Create the tournament").click();
  await button(laptop, "Start").click();
  // Bikash has not left the group's page.
  await expect(tablet).toHaveURL(/\/r\//);
});

test("a pupil can't leave the class, and keeps their name once the teacher removes them", async ({ page, server }) => {
  const { group, token } = await post<GroupCreated>(server, "groups", { title: "Hill School", class: true });
  const { member } = await post<Membership>(server, `groups/${group}/add`, { token, name: "Asha" });
  const { cards } = await post<{ cards: ClassCard[] }>(server, `groups/${group}/cards`, { token, members: [member] });
  await page.goto(`/j#${cards[0]?.code}`);
  await button(page, "The group's menu").click();
  await expect(button(page, "Continue on another device")).toBeVisible();
  await expect(button(page, "Leave the group")).toHaveCount(0);

  await post(server, `groups/${group}/remove`, { token, member });
  await expect(signedIn(page, "Asha")).toHaveCount(0);
  await page.goto("/me");
  await expect(page.getByLabel("Your name")).toHaveValue("Asha");
});
