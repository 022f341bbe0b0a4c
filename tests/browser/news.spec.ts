import {
  act,
  button,
  cell,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  grid,
  joinRoom,
  playMoves,
  point,
  setHidden,
  sit,
  status,
  test,
} from "./harness";
import { expectCells, news, STACKED_BOX } from "./harness/boards";

const BAGH_CHAL = { game: "bagh_chal" };

test("coming back, a player reads every shot since they last looked, and can look back at each", async ({
  page,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle", rules: { fleet: "box" } });
  for (const player of [host, guest]) for (const action of [STACKED_BOX, { type: "ready" }]) await act(player, action);
  await sit(page, host);
  await cell(page, "Opponent's sea", "J9").click();
  await expect(news(page)).toHaveText("You fired at J9: miss.");
  await setHidden(page, true);
  for (const cell of ["A1", "B1", "C1", "D1", "E1", "J10"]) await act(guest, { type: "shoot", cell });
  await setHidden(page, false);
  const run = "Bikash: A1 hit, B1 hit, C1 hit, D1 hit, E1 sunk (5), J10 miss.";
  await expect(news(page)).toHaveText(run);
  await page.reload();
  await expect(news(page)).toHaveText(run);

  await button(page, "Moves").click();
  await page.getByRole("radio", { name: "B1 hit" }).check();
  await expectCells(grid(page, "Your sea"), "hit", "A1 B1");
  await expect(cell(page, "Your sea", "C1")).toHaveAttribute("aria-label", "C1, ship");
  await expectCells(grid(page, "Opponent's sea"), "ship", "");
  await page.keyboard.press("ArrowDown");
  await expect(news(page)).toHaveText("Bikash fired at C1: hit!");
  await expectAccessible(page);
  // A tap on the past fires nothing.
  await cell(page, "Opponent's sea", "A1").click();
  await expectCells(grid(page, "Your sea"), "sunk", "A1 B1 C1 D1 E1");
  await expect(page.getByRole("radio")).toHaveCount(7);
  await expect(cell(page, "Opponent's sea", "A1")).toHaveAttribute("aria-label", "A1, unknown");
});

test("Take back goes back to the asker's own move, and is told as a takeback", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await playMoves([host, guest], ["c3", "e5-e4", "b1", "a1-c1"]);
  const friend = await anotherBrowser({ viewport: { width: 1280, height: 800 } });
  await Promise.all([sit(page, host), sit(friend, guest)]);
  await expect(friend.getByRole("radio")).toHaveCount(4);
  await button(page, "Take back").click();
  await expect(friend.getByText("Asha asks to take back the last 2 moves.")).toBeVisible();
  await button(friend, "Accept").click();
  await expect(status(page)).toHaveText("Your turn");
  await expectCells(grid(page, "Board"), "tiger", "a1 a5 e1 e4");
  await expect(friend.getByRole("radio")).toHaveCount(2);
  await expect(news(page)).toHaveText("2 moves were taken back.");
  await page.reload();
  await expect(news(page)).toHaveText("2 moves were taken back.");
});

test("any offer can be withdrawn or declined, and reaches a hidden tab", async ({ page, anotherBrowser, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  const friend = await anotherBrowser();
  await Promise.all([sit(page, host), sit(friend, guest)]);
  await setHidden(friend, true);
  await button(page, "Draw").click();
  await expect(friend).toHaveTitle(/^● Asha offers a draw/);
  await button(page, "Withdraw").click();
  await expect(news(friend)).toHaveText("Asha withdrew the offer.");

  await button(page, "Draw").click();
  await button(friend, "Decline").click();
  await expect(news(page)).toHaveText("Bikash said no.");
  await button(page, "Draw").press("Enter");
  await expect(news(page)).toContainText("You can ask again after the next move.");
  await expect(button(friend, "Accept")).toHaveCount(0);

  await command(host, { type: "resign" });
  await button(page, "Rematch").click();
  await button(friend, "Decline").click();
  await expect(page.getByText("Waiting for Bikash")).toHaveCount(0);
  await expect(button(page, "Rematch")).toBeEnabled();
});

test("leaving a match that is already won is told as that", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, rounds: 3 });
  await command(guest, { type: "resign" });
  for (const player of [host, guest]) await command(player, { type: "offer", offer: "next_round" });
  await command(guest, { type: "resign" });
  await sit(page, host);
  await chooseFromMenu(page, "Leave match");
  await button(page, "Leave match").click();
  await expect(status(page)).toHaveText("You win the match!");
  await expect(news(page)).toHaveText("You left with the match already won.");
});

test("an invite names the guest's side, and the loser of a race to Join is told so", async ({ page, server }) => {
  const host = await createRoom(server, { ...BAGH_CHAL, first: "guest" });
  await page.goto(`/r/${host.room}`);
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("main").getByRole("link", { name: "Back to the game" }).click();
  await expect(page.locator(".terms > div")).toHaveText(["You playGoats"]);
  await page.route("**/join", (route) => joinRoom(host).then(() => route.continue()));
  await button(page, "Join").click();
  await expect(page.getByText("Someone else took the seat first. You are watching.")).toBeVisible();
  const colour = (element: Element) => getComputedStyle(element).borderColor;
  const [tigers, goats] = await Promise.all((await page.locator(".emblem").all()).map((it) => it.evaluate(colour)));
  expect({ tigers, goats }).toEqual({ tigers: "rgb(166, 61, 28)", goats: "rgb(23, 101, 108)" });
});

test("Enter out of turn says why nothing happened", async ({ page, server }) => {
  const [, guest] = await createMatch(server, BAGH_CHAL);
  await sit(page, guest);
  await point(page, "a1").press("Enter");
  await expect(news(page)).toHaveText("You can't move just now. Asha's turn");
});

test("a name with nothing visible in it is no name, and Nepali's joiners stay", async ({ page, server }) => {
  const host = await createRoom(server, { ...BAGH_CHAL, name: "\u200b\u2060 " });
  await sit(page, { ...(await joinRoom(host, "सूर्\u200dय")), token: null });
  expect(await page.locator(".player bdi").allTextContents()).toEqual(["Player 1", "सूर्\u200dय"]);
});
