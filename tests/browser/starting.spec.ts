import {
  button,
  chooseFromMenu,
  chooseLevel,
  expect,
  expectAccessible,
  openRules,
  stateOf,
  status,
  test,
} from "./harness";

test("one tap on the home page invites a friend or plays a bot, with the last settings", async ({ page }) => {
  await page.goto("/bagh-chal");
  await chooseLevel(page, 2);
  await openRules(page);
  for (const name of ["Goats", "3"]) await page.getByRole("radio", { name, exact: true }).check();
  await page.goto("/");
  await expect(button(page, "Play a bot").last()).toBeInViewport({ ratio: 1 });
  await button(page, "Play a bot").last().click();
  await expect(status(page)).toHaveText("Your turn");
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
  await expect(page.getByText(/Easy/).first()).toBeVisible();

  await page.goto("/");
  let made = 0;
  await page.route("**/api/rooms", (route) => {
    made++;
    return route.continue();
  });
  await button(page, "Invite a friend").last().dblclick();
  await expect(page.getByLabel("Invite link")).toBeVisible();
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
  expect(made).toBe(1);
});

test("a custom clock reaches the room, and one out of range stops Play", async ({ page, server }) => {
  await page.goto("/bagh-chal");
  await page.getByText("A friend online").click();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByRole("radio", { name: "Custom" }).check();
  const minutes = page.getByLabel("Minutes each");
  await minutes.fill("0");
  await button(page, "Play").click();
  await expect(minutes).toBeFocused();
  await minutes.fill("7.5");
  await page.getByLabel("Seconds added a move").fill("4");
  await button(page, "Play").click();
  await page.waitForURL(/\/r\//);
  const { time_control } = await stateOf({ server, room: page.url().slice(-32), token: null });
  expect(time_control).toEqual({ seconds: 450, increment: 4 });
});

test("on one device the choice of who starts uses the players' names", async ({ page }) => {
  await page.goto("/sea-battle");
  await page.getByText("Two on this device").click();
  await page.getByLabel("One name").fill("Asha");
  await openRules(page);
  await expect(page.getByRole("group", { name: "Who shoots first" }).locator("label")).toHaveText([
    "Asha",
    "Player 2",
    "Random",
  ]);

  await page.goto("/bagh-chal");
  await page.getByText("Two on this device").click();
  await page.getByLabel("One name").fill("Asha");
  await page.getByLabel("The other name").fill("Bikash");
  await page.getByRole("group", { name: "Asha plays as" }).getByRole("radio", { name: "Tigers" }).check();
  await button(page, "Play").click();
  await expect(status(page)).toHaveText("Bikash's turn");
});

test("the preferences are the same at home and at the table, and a chosen theme beats the device's", async ({
  page,
}) => {
  const [light, dark] = ["rgb(247, 239, 224)", "rgb(27, 24, 20)"];
  const expectPaper = (colour: string) => expect(page.locator("body")).toHaveCSS("background-color", colour);
  await page.goto("/");
  await button(page, "Preferences").click();
  await page.getByRole("switch", { name: "Aim, then confirm" }).click();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();
  await button(page, "Play a bot").last().click();
  await expectPaper(dark);

  await chooseFromMenu(page, "Preferences");
  await expect(page.getByRole("switch", { name: "Aim, then confirm" })).toBeChecked();
  await page.getByRole("radio", { name: "Automatic" }).check();
  await expectPaper(light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectPaper(dark);
  await page.getByRole("radio", { name: "Light" }).check();
  await expectPaper(light);
});

test("on a first visit, inviting a friend is in sight on a phone held either way", async ({ page }) => {
  await page.goto("/");
  for (const [width, height] of [
    [360, 640],
    [740, 340],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Invite a friend").last()).toBeInViewport({ ratio: 1 });
  }
});

test.describe("without the engine, so that the server is asked", () => {
  test.use({ engine: false });

  test("a start that meets a rate limit is tried again, and any other refusal says why", async ({ page }) => {
    const refuse = (status: number, json: object, wait = "1") =>
      page.route("**/api/rooms", (route) => route.fulfill({ status, json, headers: { "Retry-After": wait } }), {
        times: 1,
      });
    await page.goto("/bagh-chal");
    for (const [status, json, words] of [
      [503, { code: "unavailable", rule: "storage_full", message: "full" }, "storage is full"],
      [400, { code: "bad_request", message: "rounds: too many" }, "rounds: too many"],
      [429, { code: "rate_limited", message: "too much stored" }, "too much stored"],
    ] as const) {
      await refuse(status, json, "600");
      await button(page, "Play").click();
      await expect(page.getByRole("alert")).toContainText(words);
    }
    await refuse(429, { code: "rate_limited", message: "too many new rooms" });
    await button(page, "Play").click();
    await expect(page.getByText("The server is busy")).toBeVisible();
    await expect(page.getByRole("grid")).toBeVisible();
  });
});
