import {
  act,
  button,
  cell,
  command,
  createMatch,
  createRoom,
  expect,
  point,
  setHidden,
  sit,
  stateOf,
  status,
  test,
} from "./harness";

const BAGH_CHAL = { game: "bagh_chal" };

test("a phone that wakes on a dead socket catches up, and stays online when that socket dies", async ({
  page,
  anotherBrowser,
  server,
  relay,
}) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await page.clock.install();
  await sit(page, guest, relay.url);
  await expect(page.getByText("Goats · away")).toBeVisible();

  await setHidden(page, true);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Chat").click();
  await button(page, "Hello!").click();
  await expect(page.getByRole("log")).toContainText("Hello!");
  relay.silence();
  await act(host, { type: "move", move: "c3" });
  await setHidden(page, false);
  await page.clock.runFor(1_000);
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await page.clock.runFor(1_000);
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, goat");
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.clock.resume();

  relay.buryTheSilent();
  const secondTab = await page.context().newPage();
  await sit(secondTab, guest, relay.url);
  await secondTab.close();
  const hostPage = await anotherBrowser();
  await sit(hostPage, host);
  await expect(hostPage.getByText("Tigers · online")).toBeVisible();
  await page.close();
  await expect(hostPage.getByText("Tigers · away")).toBeVisible();
});

test("hiding the page, which the server does not answer, is not taken for a dead socket", async ({ page, server }) => {
  const [host] = await createMatch(server, BAGH_CHAL);
  await page.clock.install();
  await sit(page, host);
  await point(page, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
  await setHidden(page, true);
  await page.clock.runFor(5_100);
  expect(await page.getByRole("alert").textContent()).toBe("");
});

test("a hidden page pings only every two minutes", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, first: "guest" });
  await page.clock.install();
  const sent: string[] = [];
  page.on("websocket", (socket) => {
    if (socket.url().includes(host.room))
      socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)).type));
  });
  await sit(page, host);
  await setHidden(page, true);
  await act(guest, { type: "move", move: "c3" });
  await expect(status(page)).toHaveText("Your turn");
  sent.length = 0;
  await page.clock.fastForward(100_000);
  await point(page, "a1").click();
  await point(page, "a2").click();
  await expect(status(page)).toHaveText("Bikash's turn");
  expect(sent).toEqual(["act"]);
  await page.clock.fastForward(120_000);
  await expect.poll(() => sent).toEqual(["act", "ping"]);
});

test("the heartbeat finds a dead socket with no help", async ({ page, server, relay }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await page.clock.install();
  await sit(page, guest, relay.url);
  relay.silence();
  await act(host, { type: "move", move: "c3" });
  await page.clock.runFor(11_000);
  await expect(status(page)).toHaveText("Your turn");
});

test("taps and a chat line whose replies were lost count once, with no error", async ({ page, server, relay }) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle", rules: { after_hit: "pass" } });
  for (const player of [host, guest]) await act(player, { type: "ready" });
  await sit(page, host, relay.url);
  const before = await stateOf(host);

  relay.silence("replies");
  await cell(page, "Opponent's sea", "B7").dblclick();
  await cell(page, "Opponent's sea", "J1").click();
  await button(page, "Chat").click();
  await button(page, "Oops!").click();
  await expect.poll(async () => (await stateOf(host)).seq).toBe(before.seq + 2);
  await act(guest, { type: "shoot", cell: "A1" });
  relay.cut();
  relay.mend();

  await expect(page.getByText("Bikash fired at A1")).toBeVisible();
  await button(page, "Good game!").click();
  await expect(page.getByRole("log").getByRole("paragraph")).toHaveText([/Oops!/, /Good game!/]);
  await expect(page.getByText("Bikash fired at A1")).toBeVisible();
  await expect(status(page)).toHaveText("Your turn");
  expect((await stateOf(host)).turn).toBe(2);
});

test("without a network the page says that it needs the server, and a pending tap plays once", async ({
  page,
  server,
  relay,
}) => {
  const ticket = await createRoom(server, { ...BAGH_CHAL, opponent: "local" });
  await page.clock.install();
  await sit(page, ticket, relay.url);
  relay.cut();
  await expect(page.getByRole("alert")).toContainText("This game needs the server");
  await point(page, "c3").click();
  await page.clock.runFor(60_000);
  relay.mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(status(page)).toHaveText("Player 2's turn");
  await expect(page.getByRole("alert")).toBeEmpty();
  expect((await stateOf(ticket)).turn).toBe(1);
});

test("the curtain stays drawn through a lost connection", async ({ page, server, relay }) => {
  await sit(page, await createRoom(server, { game: "sea_battle", opponent: "local" }), relay.url);
  relay.cut();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await expect(page.locator('[role="grid"]')).toHaveCount(0);
  relay.mend();
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(status(page)).toHaveText("Hand the device to Player 1");
});

test("after an upgrade the page loads anew, with its seat and its clock", async ({ page, ownServer }) => {
  const server = await ownServer();
  const [host] = await createMatch(server, { ...BAGH_CHAL, clock: { seconds: 600, increment: 0 } });
  await sit(page, host);
  let loads = 0;
  page.on("load", () => loads++);

  await server.stop();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await expect(page.getByRole("alert")).toBeEmpty();
  await point(page, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
  expect(loads).toBe(0);
  const time = await page.getByRole("timer").first().innerText();

  await page.locator('meta[name="build"]').evaluate((build) => build.setAttribute("content", "an older one"));
  await server.stop();
  await server.start();
  await expect.poll(() => loads).toBe(1);
  await expect(page.getByText("Goats · You")).toBeVisible();
  await expect(page.getByRole("timer").first()).toHaveText(time);
});

test("a proxy that drops Upgrade is named", async ({ page, server, relay }) => {
  const { room } = await createRoom(server, BAGH_CHAL);
  relay.dropsUpgrade = true;
  await page.goto(`${relay.url}/r/${room}`);
  await expect(page.getByRole("alert")).toContainText("drops the WebSocket Upgrade header");
  relay.dropsUpgrade = false;
  await expect(button(page, "Join")).toBeVisible();
});

test("a full disk is named, and play goes on once there is room", async ({ page, ownServer }) => {
  const server = await ownServer();
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await sit(page, host);
  server.fillDisk(true);
  await point(page, "c3").click();
  await expect(page.getByRole("alert")).toContainText("its disk may be full");
  await expect(point(page, "c3")).toHaveAttribute("aria-label", "c3, empty");
  server.fillDisk(false);
  await expect(page.getByRole("alert")).toBeEmpty();
  await point(page, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
  expect((await command(guest)).turn).toBe(1);
});

test("a rematch that meets a rate limit is asked for again", async ({ page, server }) => {
  const host = await createRoom(server, { ...BAGH_CHAL, opponent: "bot" });
  await command(host, { type: "resign" });
  let refusals = 0;
  await page.routeWebSocket(/socket/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(String(text));
      if (type !== "offer" || refusals++ > 0) upstream.send(text);
      else socket.send(JSON.stringify({ type: "error", id, code: "rate_limited", message: "too many rematches" }));
    });
  });
  await sit(page, host);
  await button(page, "Rematch").click();
  await expect(page).not.toHaveURL(new RegExp(host.room));
});
