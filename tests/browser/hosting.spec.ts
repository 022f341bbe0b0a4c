import { button, command, createMatch, expect, expectAccessible, sit, status, test } from "./harness";

test("a club's site has its name, its contact, no chat, and a password that guests don't need", async ({
  page,
  anotherBrowser,
  ownServer,
}) => {
  const name = "The Hill School's <b>Tigers</b> and Goats Club";
  const server = await ownServer({ "site-name": name, contact: "club@example.org", chat: "off", password: "बाघ 7" });
  await page.goto(server.url);
  await expect(page).toHaveTitle(name);
  await page.getByRole("link", { name: "About this site" }).click();
  await expect(page.getByRole("link", { name: "club@example.org" })).toHaveAttribute("href", "mailto:club@example.org");
  await expect(page.getByRole("definition")).toHaveText(["Until deleted", "14 days", "14 days", "14 days", "7 days"]);
  await expect(page.getByRole("banner")).toContainText(name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);

  const invite = async () => {
    await page.goto(`${server.url}/bagh-chal`);
    await page.getByText("A friend online").click();
    await button(page, "Play").click();
  };
  const field = page.getByRole("dialog").getByLabel("Password", { exact: true });
  await invite();
  await expect(field).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("needs the site's password");
  await invite();
  await field.fill("goat");
  await field.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("That is not the password");
  await expectAccessible(page);
  await field.fill("बाघ 7");
  await field.press("Enter");

  const guest = await anotherBrowser();
  await guest.goto(await page.getByLabel("Invite link").inputValue());
  await button(guest, "Join").click();
  await expect(status(guest)).toContainText("turn");
  await expect(button(guest, "Chat")).toHaveCount(0);
  await invite();
  await expect(page.getByLabel("Invite link")).toBeVisible();
});

test("a player reports a match, and sees what the host does about it", async ({ page, ownServer }) => {
  const server = await ownServer();
  const [rude, player] = await createMatch(server, { game: "bagh_chal", name: "Rude name" });
  await command(rude, { type: "chat", text: "Rude words" });
  await sit(page, player);
  await button(page, "Menu").click();
  await button(page, "Report this match").click();
  await page.getByLabel("What happened?").fill("They are unkind");
  await expectAccessible(page);
  await button(page, "Send report").click();
  await expect(page.getByRole("dialog")).toContainText("Your report was sent");
  await page.keyboard.press("Escape");
  expect(server.admin("reports")).toMatch(/They are unkind.*Rude name.*Rude words/s);

  await expect(page.locator(".players")).toContainText("Rude name");
  server.admin("blank", page.url(), "host");
  await expect(page.locator(".players")).not.toContainText("Rude name");
  server.admin("ban", "127.0.0.1");
  await expect(page.getByRole("alert").filter({ hasText: "shut out your network" })).toBeVisible();
  server.admin("unban", "127.0.0.1");
  server.admin("delete", player.room);
  await expect(button(page, "Menu")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "New game" })).toBeVisible();
});
