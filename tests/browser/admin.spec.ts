import { readFileSync } from "node:fs";
import { button, command, createMatch, expect, expectAccessible, playMoves, sit, test } from "./harness";
import { Group } from "./harness/groups";
import { PushService } from "./harness/push";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
const MARKUP = "<img src=x onerror=alert(1)>";

test("a report is made on one phone and handled on another", { tag: "@notifications" }, async ({
  anotherBrowser,
  ownServer,
}) => {
  const service = await new PushService().start();
  const server = await ownServer({ "push-origins": service.origin, "trusted-proxies": "127.0.0.1" });
  const phoneAt = (address: string, more = {}) =>
    anotherBrowser({ ...PHONE, extraHTTPHeaders: { "X-Forwarded-For": address }, ...more });

  // A preview that runs the page's scripts leaves the link unused.
  const link = server.admin("link").trim();
  const rude = await phoneAt("203.0.113.7");
  await rude.goto(link);
  await button(rude, "Sign in this browser").waitFor();

  const host = await phoneAt("198.51.100.1", { serviceWorkers: "allow", permissions: ["notifications"] });
  await service.serve(host, server.url, "api/admin/");
  await host.goto(link);
  await button(host, "Sign in this browser").click();
  await expect(host).toHaveURL(`${server.url}/admin`);
  await host.getByRole("switch", { name: "Notify me of new reports" }).click();
  await host.getByText("Notified of reports.").waitFor();
  await button(rude, "Sign in this browser").click();
  await expect(rude.getByRole("alert")).toContainText("used already");

  const players = await createMatch(server, { game: "bagh_chal", name: MARKUP });
  await playMoves(players, ["c3"]);
  await command(players[0], { type: "chat", text: MARKUP });
  const player = await anotherBrowser(PHONE);
  await sit(player, players[1]);
  await button(player, "Menu").click();
  await player.getByText("Report this match").click();
  await player.getByLabel("What happened?").fill("They keep at it");
  await button(player, "Send report").click();

  const notices = () =>
    host.evaluate(async () => {
      const shown = await (await navigator.serviceWorker.getRegistration("api/admin/"))?.getNotifications();
      return shown?.map(({ body }) => body);
    });
  await expect.poll(notices).toEqual(["A player has reported a match."]);
  // A browser adds no header to a socket, so the rude player's address comes with a request.
  const data = { token: players[0].token };
  await rude.request.post(`${server.url}/api/rooms/${players[0].room}/join`, { data });
  await expect.poll(() => server.admin("reports")).toContain("203.0.113.7");

  await host.reload();
  const report = host.getByRole("article");
  await expect(report).toContainText("They keep at it");
  await expect(report.getByRole("list", { name: "Chat" })).toContainText(MARKUP);
  await expect(host.getByText("This month 2 people have played, and one match has begun.")).toBeVisible();
  await expectAccessible(host);

  await report
    .getByRole("group", { name: `Host: ${MARKUP}` })
    .getByRole("button", { name: "Blank the name" })
    .click();
  await expect(report.getByRole("group", { name: "Host: No name" })).toBeVisible();
  await report.getByText("203.0.113.7").locator("..").getByRole("button", { name: "Ban for a week" }).click();
  await expect.poll(async () => (await rude.request.get(`${server.url}/api/pair`)).status()).toBe(403);
  await button(host, "Mark as handled").click();
  await host.getByText("No report is waiting.").waitFor();

  await host.getByText("Handled lately").click();
  await button(host, "Delete").click();
  await button(host, "Delete for good").click();
  await expect(report).toHaveCount(0);
  expect(server.admin("rooms")).not.toContain(players[0].room);

  const [download] = await Promise.all([host.waitForEvent("download"), host.getByText("Download a backup").click()]);
  expect(readFileSync(await download.path(), "latin1").slice(0, 15)).toBe("SQLite format 3");
  await button(host, "Sign out").click();
  await host.getByText("chautari admin link").waitFor();

  expect(await (await player.request.get(`${server.url}/files.json`)).text()).not.toMatch(/admin/i);
  const downloaded = await player.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(downloaded.filter((name) => /admin/i.test(name))).toEqual([]);
});

test("a group is found by its code or a private link, whose token is not sent", async ({ anotherBrowser, server }) => {
  const { group, code, token } = (await Group.of(server, ["Maya"])).created;
  const host = await anotherBrowser(PHONE);
  const asked: string[] = [];
  await host.goto(server.admin("link").trim());
  host.on("request", (request) => asked.push(request.url()));
  await button(host, "Sign in this browser").click();
  await button(host, "Find a match, tournament or group").click();
  const dialog = host.getByRole("dialog");
  const find = async (text: string) => {
    await dialog.getByLabel("Give its link or code").fill(text);
    await button(dialog, "Find").click();
  };

  await find("the rude one");
  await expect(dialog.getByRole("alert")).toContainText("neither a link");
  for (const text of [`${server.url}/j/${code}`, `${server.url}/g/${group}#token=${token}`]) {
    await find(text);
    await expect(dialog.getByRole("group", { name: "Hill School" })).toBeVisible();
    await button(dialog, "Back to the list").click();
  }
  expect(asked.filter((url) => url.includes(token))).toEqual([]);
});
