import type { Page } from "@playwright/test";
import type { Challenged, GroupCreated } from "../../web-client/src/wire";
import {
  button,
  command,
  createMatch,
  expect,
  expectAccessible,
  point,
  post,
  resign,
  sit,
  status,
  test,
} from "./harness";
import { Group } from "./harness/groups";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const table = (page: Page) => page.getByRole("region", { name: "Table" }).locator("tbody tr");

async function challenge(page: Page, member: string, pace: string): Promise<void> {
  await page.getByRole("region", { name: "Challenge", exact: true }).getByRole("button", { name: member }).click();
  await page.getByRole("radio", { name: "Bagh-Chal" }).check();
  await page.getByRole("button", { name: pace }).click();
}

async function openMenu(page: Page, item?: string): Promise<void> {
  await button(page, "The group's menu").click();
  if (item) await button(page, item).click();
}

test("a family on three phones starts a group after a match, plays in it, and keeps its table", async ({
  page: asha,
  anotherBrowser,
  server,
}) => {
  const [bikash, maya] = [await anotherBrowser(), await anotherBrowser()];

  await test.step("a result offers a group, and the friend's result leads into it", async () => {
    const [host, guest] = await createMatch(server, { game: "bagh_chal" });
    await command(guest, { type: "resign" });
    await Promise.all([sit(asha, host), sit(bikash, guest)]);
    await button(asha, "Start a group").click();
    await asha.getByLabel("The group's name").fill("The Rai family");
    await asha.getByLabel("Your name").fill("Asha");
    await button(asha, "Start the group").click();
    await link(bikash, "Join the group").click();
    await bikash.getByLabel("Your name").fill("Bikash");
    await button(bikash, "Join").click();
    await expect(asha.getByText("2 members · 1 here now")).toBeVisible();
  });
  const address = asha.url();

  await test.step("an outsider with the code learns no name until she joins", async () => {
    await maya.goto(server.url);
    await maya.getByLabel("Have a code?").fill(await asha.locator(".signpost strong").innerText());
    await button(maya, "Open").click();
    await expect(heading(maya)).toHaveText("The Rai family");
    expect(await maya.content()).not.toMatch(/Asha|Bikash/);
    await maya.getByLabel("Your name").fill("asha");
    await button(maya, "Join").click();
    await expect(maya.getByText("A member has that name.")).toBeVisible();
    await maya.getByLabel("Your name").fill("Maya");
    await button(maya, "Join").click();
    await expect(button(maya, "Asha here")).toBeInViewport();
  });

  await test.step("a challenge calls on another page, and is declined", async () => {
    await link(maya, "Chautari").click();
    await expect(link(maya, "The Rai family")).toBeInViewport();
    await link(maya, "About this site").click();
    await challenge(asha, "Maya", "A move a day");
    await expect(asha.getByRole("heading", { name: "Waiting for Maya" })).toBeVisible();
    await expect(asha.getByLabel("Invite link")).toHaveCount(0);
    await link(maya, /You are challenged.*Asha/).click();
    await button(maya, "Decline").click();
    await expect(heading(asha)).toHaveText("Maya declined your challenge");
    await link(asha, "Back to the group").click();
  });

  await test.step("a live game is accepted, watched and counted", async () => {
    await challenge(asha, "Bikash", "Play live");
    await link(asha, "Back to the group").click();
    await expect(button(bikash, "Accept")).toBeInViewport();
    await expectAccessible(bikash);
    await button(bikash, "Accept").click();
    await link(asha, "Your challenge was accepted").click();
    await link(maya, /Asha and Bikash.*Watch/).click();
    await expect(status(asha)).toHaveText(/turn/);
    const [goats, tigers] = (await status(asha).innerText()) === "Your turn" ? [asha, bikash] : [bikash, asha];
    await point(goats, "c3").click();
    await expect(status(tigers)).toHaveText("Your turn");
    await resign(bikash);
    await expect(status(maya)).toHaveText("Asha wins");
    for (const page of [asha, bikash, maya]) await link(page, "Back to the group").click();
    await expect(table(maya)).toHaveText([/^1Asha.*1001662\?$/, /^2Bikash.*0011338\?$/, /^Maya/]);
    await expect(table(maya).last()).toBeInViewport();
  });

  await test.step("a member's page has the score and the replay", async () => {
    await table(maya).getByRole("link", { name: "Asha" }).click();
    await expect(maya.getByRole("region", { name: "Score against" }).locator("tbody tr")).toHaveText(/Bikash\s*100/);
    await expectAccessible(maya);
    await link(maya, "Asha beat Bikash").click();
    await expect(status(maya)).toContainText("Move 0 of 1");
    await maya.goto(address);
  });

  await test.step("the organiser hides ratings and removes a member, another leaves, and the group is deleted", async () => {
    await openMenu(asha);
    await asha.getByRole("switch", { name: "Show ratings" }).click();
    await expect(table(bikash).first()).toHaveText(/100$/);
    await button(asha, "Close").click();
    await table(asha).getByRole("link", { name: "Maya" }).click();
    await button(asha, "Manage Maya").click();
    await button(asha, "Remove from the group").click();
    await button(asha, "Remove from the group").click();
    await expect(maya.getByText("You are no longer in this group.")).toBeVisible();
    expect(await maya.content()).not.toMatch(/Asha|Bikash/);

    await openMenu(bikash, "Leave the group");
    await bikash.getByRole("switch", { name: "Take my name off" }).click();
    await button(bikash, "Leave the group").click();
    await expect(link(asha, "Asha beat Former member")).toBeVisible();
    await expect(heading(bikash)).toHaveText("Sit down for a game");
    await expect(link(bikash, "The Rai family")).toHaveCount(0);

    await openMenu(asha, "Delete the group");
    await button(asha, "Delete the group").click();
    await expect(heading(maya)).toHaveText("This group isn't here");
  });
});

test("whoever is beaten to an open challenge is told so, and an organiser is warned before an erasure", async ({
  page,
  server,
}) => {
  const group = await Group.of(server, ["Asha", "Bikash", "Maya"]);
  await group.order("appoint", { member: 1 });
  const { room } = await post<Challenged>(server, `groups/${group.created.group}/challenge`, {
    token: group.tokens[0],
    game: "bagh_chal",
  });
  await page.goto(`/g/${group.created.group}#seat=${group.tokens[1]}`);
  await page.route("**/join", async (route) => {
    await post(server, `rooms/${room}/join`, { token: group.tokens[2] });
    await expect(button(page, "Accept")).toHaveCount(0);
    await route.continue();
  });
  await button(page, "Accept").click();
  await expect(page.getByText("Someone else accepted first.")).toBeVisible();

  await page.goto("/me");
  await button(page, "Erase this player").click();
  await expect(page.getByRole("dialog")).toContainText("You organise Hill School.");
});

test("a group's page says when the server can't be reached", async ({ page, server }) => {
  const { group, token } = await post<GroupCreated>(server, "groups", { title: "Club" });
  await page.route("**/api/**", (route) => route.abort());
  await page.routeWebSocket(/./, (socket) => socket.close());
  await page.goto(`/g/${group}#seat=${token}`);
  await expect(heading(page)).toHaveText("That didn't work");
  await expect(page.getByRole("alert")).toContainText("The server can't be reached");
});
