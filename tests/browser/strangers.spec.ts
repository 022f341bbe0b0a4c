import { button, chooseFromMenu, expect, expectAccessible, point, status, test } from "./harness";

test("a bot gives way to a stranger, who gets no more than both allow", async ({ page, anotherBrowser, ownServer }) => {
  const server = await ownServer();
  const other = await anotherBrowser({ locale: "ru" });
  await other.addInitScript(() => localStorage.setItem("chautari.name-for-strangers", '"Rude name"'));
  await page.goto(`${server.url}/bagh-chal`);
  await page.getByRole("link", { name: "Play anyone" }).click();
  await expect(page.getByRole("heading", { name: "Looking for an opponent" })).toBeVisible();
  await expectAccessible(page);

  const secondTab = await page.context().newPage();
  const answer = secondTab.waitForResponse("**/api/pair");
  await secondTab.goto(`${server.url}/bagh-chal/anyone`);
  expect((await (await answer).json()).seat).toBe(0);
  await secondTab.close();

  await button(page, "Play a bot meanwhile").click();
  await expect(page.getByText("You are playing a bot until a person comes.")).toBeVisible();
  await other.goto(`${server.url}/bagh-chal`);
  await expect(other.getByText("Кто-то ждёт")).toBeVisible();
  await other.getByRole("link", { name: "Случайный соперник" }).click();
  await expect(page.getByText("Rude name").first()).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(2);

  const goats = (await status(page).innerText()).includes("Your turn") ? page : other;
  await goats.locator('[aria-label^="c3,"]').click();
  await expect(point(page, "c3")).toHaveAttribute("aria-label", /goat/);
  await button(page, "Take back").click();
  await expect(page.getByRole("switch", { name: "Allow takebacks" })).not.toBeChecked();
  await button(page, "Close").click();

  await button(page, "Chat").click();
  await button(other, "Чат").click();
  await other.locator(".chat-phrases button").nth(1).click();
  await expect(page.getByRole("log")).toContainText("Good luck!");
  await page.getByRole("switch", { name: "Allow typed messages" }).click();
  await expect(page.getByText("hasn't allowed this yet")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveCount(0);
  await other.getByRole("switch", { name: "Разрешить любые сообщения" }).click();
  await page.getByRole("textbox", { name: "Message" }).fill("Namaste");
  await page.keyboard.press("Enter");
  await expect(other.getByRole("log")).toContainText("Namaste");

  await page.getByRole("switch", { name: "Mute" }).click();
  await expect(page.locator("body")).not.toContainText("Rude name");
});

test("a stranger sees only a name that was chosen for strangers, and is not met again once muted or reported", async ({
  page,
  anotherBrowser,
  ownServer,
}) => {
  const server = await ownServer();
  const other = await anotherBrowser();
  const seek = async (who: typeof page) => {
    const answer = who.waitForResponse((it) => it.url().endsWith("/api/pair") && it.request().method() === "POST");
    await who.goto(`${server.url}/bagh-chal/anyone`);
    return (await (await answer).json()).seat;
  };
  const expectApart = async () => {
    await other.goto(server.url);
    expect([await seek(page), await seek(other)]).toEqual([0, 0]);
    await other.getByRole("link", { name: "Stop looking" }).click();
  };
  await page.addInitScript(() => localStorage.setItem("chautari.name", '"Asha Gurung"'));
  await seek(page);
  await expect(page.getByText("Your opponent will see no name.")).toBeVisible();
  await page.getByLabel("Name to show to strangers").fill("Tiger");
  await button(page, "Use this name").click();
  await expect(page.getByText("Your opponent will see you as Tiger.")).toBeVisible();
  await seek(other);
  await expect(other.getByText("Tiger", { exact: true }).first()).toBeVisible();

  await button(page, "Chat").click();
  const match = page.url();
  await page.getByRole("switch", { name: "Mute" }).click();
  await expectApart();

  await page.goto(match);
  await button(page, "Chat").click();
  await page.getByRole("switch", { name: "Mute", checked: true }).click();
  await chooseFromMenu(page, "Report this match");
  await button(page, "Send report").click();
  await expect(page.getByText("You won't be paired with this player again")).toBeVisible();
  await expectApart();
});

test("whoever stops looking is no longer waiting, and a host can take it all away", async ({ page, ownServer }) => {
  const server = await ownServer();
  const waiting = async () => (await (await fetch(`${server.url}/api/pair`)).json()).waiting;
  const asked = page.waitForResponse("**/api/pair");
  await page.goto(`${server.url}/sea-battle/anyone`);
  const { room } = await (await asked).json();
  expect(await waiting()).toEqual(["sea_battle"]);
  await page.getByRole("link", { name: "Stop looking" }).click();
  await expect.poll(async () => (await fetch(`${server.url}/api/rooms/${room}`)).status).toBe(404);

  const closed = await ownServer({ strangers: "off" });
  await page.goto(`${closed.url}/sea-battle/anyone`);
  await expect(page.getByRole("heading", { name: "No games with strangers here" })).toBeVisible();
  await page.goto(`${closed.url}/sea-battle`);
  await button(page, "Play").waitFor();
  await expect(page.getByRole("link", { name: "Play anyone" })).toHaveCount(0);
});
