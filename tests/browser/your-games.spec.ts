import type { Page } from "@playwright/test";
import {
  act,
  button,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  joinRoom,
  point,
  sit,
  status,
  test,
} from "./harness";
import { hold, rows } from "./harness/players";
import { Tournament } from "./harness/tournaments";

const BAGH_CHAL = { game: "bagh_chal" };

const call = (page: Page) => page.getByRole("complementary", { name: "A game needs you" });

for (const store of ["SQLite", "two nodes"]) {
  test(`the list stays current with no polling, and what awaits the player comes first, on ${store}`, async ({
    page,
    server,
    twoNodes,
  }) => {
    const [one, other] = store === "SQLite" ? [server, server] : await twoNodes();
    const invite = await createRoom(one, { ...BAGH_CHAL, first: "guest", rounds: 3 });
    const [slow] = await createMatch(one, { game: "sea_battle", clock: { seconds: 259_200, per_move: true } });
    const [ended, rival] = await createMatch(one, BAGH_CHAL);
    await command(rival, { type: "resign" });
    const bots = await Promise.all([1, 2].map(() => createRoom(one, { ...BAGH_CHAL, opponent: "bot" })));
    await hold(page, [invite, slow, ended, ...bots], other.url);
    await expect(rows(page)).toHaveText([/Bikash.*Your turn.*left/, /Medium/, /Medium/]);
    await expect(page.getByRole("link", { name: "Past games" })).toBeVisible();
    await button(page, "Show all 4").click();
    await expect(rows(page).nth(3)).toContainText("Waiting for your friend");
    await button(page, "Show fewer").click();

    const asked: string[] = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await command(rival, { type: "offer", offer: "rematch" });
    const guest = await joinRoom(invite, "Chandra");
    await act(guest, { type: "move", move: "c3" });
    await command(guest, { type: "chat", text: "Your go" });
    await expect(rows(page)).toHaveText([/left/, /Chandra.*Your turn.*Round 1 of 3.*New message/, /Wants a rematch/]);
    await expect(rows(page).nth(1).locator('.row-picture path[d="M2 2h0"]')).toBeAttached();
    await expect(button(page, "Invite a friend").first()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await command(ended, { type: "offer", offer: "rematch" });
    await button(page, "Show all 5").click();
    await expect(rows(page).filter({ hasText: "Bagh-Chal · Bikash" })).toHaveText([/Their turn/]);
    expect(asked.filter((path) => path.startsWith("/api/"))).toEqual([]);

    await rows(page).nth(1).getByRole("link").click();
    await expect(status(page)).toHaveText("Your turn");
    await page.getByRole("button", { name: "Chat" }).click();
    await page.goBack();
    await expect(rows(page).nth(1)).toContainText("Chandra");
    await expect(rows(page).nth(1)).not.toContainText("New message");
  });
}

test("on any page a player is called to their turn, a rematch and a tournament's game", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, first: "guest" });
  const tournament = await Tournament.of(server, ["Asha", "Bikash"], {});
  await page.goto(`/t/${tournament.created.tournament}#seat=${tournament.tokens[0]}`);
  await expect(status(page)).toBeVisible();
  await hold(page, [host]);
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("link", { name: "About this site" }).click();
  await expect(call(page)).toHaveCount(0);

  await act(guest, { type: "move", move: "c3" });
  await expect(call(page)).toContainText("It's your move Bagh-Chal · Bikash");
  await expectAccessible(page);
  await call(page).getByRole("link").click();
  await expect(status(page)).toHaveText("Your turn");
  await page.goBack();
  await expect(call(page)).toHaveCount(0);

  await command(guest, { type: "resign" });
  await command(guest, { type: "offer", offer: "rematch" });
  await expect(call(page)).toContainText("A rematch is on offer");
  await button(call(page), "Later").click();
  await expect(call(page)).toHaveCount(0);

  const [[seat] = []] = await tournament.tables();
  await expect(call(page)).toContainText("Your tournament game is on");
  await page.reload();
  await call(page).getByRole("link").click();
  await expect(page).toHaveURL(`/r/${seat?.room}`);
  await expect(button(page, "Resign")).toBeVisible();
});

test("the friend's private link never replaces one's own seat", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await hold(page, [host]);
  await expect(rows(page)).toHaveCount(1);
  await sit(page, guest);
  await expect(page).toHaveURL(/\?seat=1$/);
  await page.reload();
  await expect(status(page)).toHaveText("Asha's turn");
  await expect(button(page, "Resign")).toBeVisible();

  await page.goto(`/r/${host.room}`);
  await point(page, "c3").click();
  await expect(status(page)).toHaveText("Bikash's turn");
});

test("a double tap removes one match, which can be brought back, and the focus stays in its row", async ({
  page,
  server,
}) => {
  await hold(page, await Promise.all([1, 2, 3].map(() => createRoom(server, BAGH_CHAL))));
  const remove = page.getByRole("button", { name: "Remove" });
  await expect(remove).toHaveCount(3);
  await remove.first().dblclick();
  await expect(remove).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(remove).toHaveCount(3);

  await remove.nth(1).focus();
  await page.keyboard.press("Enter");
  await expect(button(rows(page).nth(1), "Undo")).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("a list that is out of reach shows what is known, says so, and catches up", async ({ page, server, relay }) => {
  const [host] = await createMatch(server, BAGH_CHAL);
  await hold(page, [host], relay.url);
  await expect(rows(page)).toHaveText([/Your turn/]);
  relay.cut();
  await expect(page.getByRole("alert")).toContainText("can't be reached");
  await act(host, { type: "move", move: "c3" });
  await expect(rows(page)).toHaveText([/Your turn/]);

  relay.mend();
  await expect(rows(page)).toHaveText([/Their turn/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a match that was removed comes back when the friend moves, and one that ends stays until it is seen", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, first: "guest" });
  await hold(page, [host]);
  await page.getByRole("button", { name: "Remove" }).click();
  await page.reload();
  await expect(page.getByRole("link", { name: "You and your devices" })).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
  await act(guest, { type: "move", move: "c3" });
  await expect(rows(page)).toHaveText([/Your turn/]);

  await command(guest, { type: "resign" });
  await expect(rows(page)).toHaveText([/Finished.*You won/]);
  await page.reload();
  await rows(page).getByRole("link").click();
  await expect(status(page)).toHaveText("You win!");
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Past games" })).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});
