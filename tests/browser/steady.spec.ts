import type { Locator, Page } from "@playwright/test";
import {
  act,
  button,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  playMoves,
  point,
  sit,
  stateOf,
  status,
  test,
} from "./harness";
import { news } from "./harness/boards";

const BAGH_CHAL = { game: "bagh_chal" };

/** Where a finger is heading, once the control can be tapped. */
async function aim(control: Locator): Promise<[x: number, y: number]> {
  await control.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** Settling is timed by animations. With those stopped, every tap comes "too soon", however slow the machine is. */
async function stopTime(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

test("an offer moves no control and no cell, and can't be accepted as it appears", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, BAGH_CHAL);
  await playMoves([host, guest], ["c3", "a1-a2"]);
  await sit(page, host);
  const places = () => Promise.all([button(page, "Take back"), button(page, "Resign"), point(page, "e5")].map(aim));
  const before = await places();
  await command(guest, { type: "offer", offer: "draw" });
  const accept = await aim(button(page, "Accept"));
  expect(await places()).toEqual(before);

  await button(page, "Decline").click();
  await expect(button(page, "Accept")).toHaveCount(0);
  await stopTime(page);
  await command(guest, { type: "offer", offer: "draw" });
  await button(page, "Accept").waitFor();
  await page.mouse.click(...accept);
  await point(page, "e3").press("Enter");
  await expect(status(page)).toHaveText("Bikash's turn");
});

test("on one device a double tap takes back one move, and starts the next round and nothing else", async ({
  page,
  server,
}) => {
  const ticket = await createRoom(server, { ...BAGH_CHAL, opponent: "local", rounds: 2 });
  await playMoves([ticket], ["c3", "a1-a2"]);
  await sit(page, ticket);
  const takeBack = await aim(button(page, "Take back"));
  await stopTime(page);
  await page.mouse.click(...takeBack);
  await expect(news(page)).toHaveText("The move was taken back.");
  await page.mouse.click(...takeBack);
  await point(page, "a1").press("Enter");
  await point(page, "b1").press("Enter");
  await expect(point(page, "b1")).toHaveAttribute("aria-label", "b1, tiger");

  await command(ticket, { type: "resign" });
  const fresh = await page.context().newPage();
  await sit(fresh, ticket);
  const [, y] = await aim(button(fresh, "Next round"));
  await stopTime(fresh);
  await button(fresh, "Next round").click();
  await button(fresh, "Resign").waitFor();
  for (const x of [60, 140, 220]) await fresh.mouse.click(x, y);
  await expect(fresh.getByRole("dialog")).toHaveCount(0);
  await expect(news(fresh)).not.toContainText("take back");
});

test("Enter twice on Ready leaves the next curtain drawn, which hides every word about a ship", async ({
  page,
  server,
}) => {
  await sit(page, await createRoom(server, { game: "sea_battle", opponent: "local" }));
  await button(page, "I am Player 1").click();
  await page.locator('[aria-label$=", ship"]').first().click();
  await expect(news(page)).toContainText("Ship lifted");
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await expect(news(page)).toHaveText("");
  await button(page, "I am Player 1").click();
  await expect(news(page)).toHaveText("");

  await aim(button(page, "Ready"));
  await stopTime(page);
  await button(page, "Ready").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "I am Player 2")).toBeFocused();
  await page.keyboard.down("Enter");
  await expect(status(page)).toHaveText("Hand the device to Player 2");
  await expect(page.locator('[role="grid"]')).toHaveCount(0);
});

for (const twice of ["Enter", "a tap"]) {
  test(`${twice} twice on Ready fires no shot`, async ({ page, server }) => {
    const [host, guest] = await createMatch(server, { game: "sea_battle" });
    await act(guest, { type: "ready" });
    await sit(page, host);
    const [x, y] = await aim(button(page, "Ready"));
    const devtools = await page.context().newCDPSession(page);
    // Both carry one time, however long the answer between them takes.
    const timestamp = Date.now() / 1000;
    async function press() {
      if (twice === "Enter") return page.keyboard.down("Enter");
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await devtools.send("Input.dispatchMouseEvent", { type, x, y, timestamp, button: "left", clickCount: 1 });
      }
    }
    await button(page, "Ready").focus();
    await press();
    await expect(status(page)).toHaveText("Your turn");
    // Whether a cell comes to lie under the finger depends on the screen, so one is put there.
    await page.locator('[aria-label="A1, unknown"]').evaluate((cell: HTMLElement) => {
      Object.assign(cell.style, { position: "fixed", inset: "0", zIndex: "9" });
    });
    await press();
    await page.getByLabel("Type a move").fill("J10");
    await page.getByLabel("Type a move").press("End");
    await page.keyboard.press("Enter");
    await expect(news(page)).toContainText("You fired at J10");
    await expect(page.locator('[aria-label="A1, unknown"]')).toHaveCount(1);
  });
}

test("on one device Resign and Leave ask who gives up", async ({ page, server }) => {
  const players = { opponent: "local", name: "Asha", guest_name: "Bikash" };
  await sit(page, await createRoom(server, { ...BAGH_CHAL, ...players, rounds: 3 }));
  const dialog = page.getByRole("dialog");
  await button(page, "Resign").click();
  await expect(dialog).toContainText("a loss for Asha");
  await dialog.getByRole("radio", { name: "Bikash" }).check();
  await button(dialog, "Resign").click();
  await expect(status(page)).toHaveText("Asha wins this round");

  await chooseFromMenu(page, "Leave match");
  await dialog.getByRole("radio", { name: "Bikash" }).check();
  await expect(dialog).toContainText("a loss for Bikash");
  await button(dialog, "Leave match").click();
  await expect(status(page)).toHaveText("Asha wins the match");
});

test("a chat line and Resign sent while reconnecting show as pending, and happen once", async ({
  page,
  server,
  relay,
}) => {
  const [host] = await createMatch(server, { ...BAGH_CHAL, rounds: 3 });
  await sit(page, host, relay.url);
  await button(page, "Chat").click();
  const { seq } = await stateOf(host);
  relay.cut();
  await button(page, "Oops!").click();
  await expect(page.getByRole("log")).toHaveText("Oops! sending…");
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await expect(page.getByText("Your resignation goes out once the connection is back.")).toBeVisible();
  relay.mend();
  await expect(status(page)).toHaveText("You lose this round");
  await expect(page.getByRole("log")).toHaveText("Asha: Oops!");
  expect((await stateOf(host)).seq).toBe(seq + 2);
});

test("a Shuffle and a Decline whose replies were lost don't hit a later state", async ({ page, server, relay }) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle" });
  await sit(page, host, relay.url);
  const seq = async () => (await stateOf(host)).seq;
  async function loseReply(name: string, meanwhile: () => Promise<unknown>) {
    const before = await seq();
    relay.silence("replies");
    await button(page, name).click();
    await expect.poll(seq).toBe(before + 1);
    await meanwhile();
    const settled = await seq();
    relay.cut();
    relay.mend();
    // Commands are carried out in order, so this line follows whatever was sent again.
    await page.getByLabel("Message", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("log")).toContainText(`Asha: ${name}`);
    expect(await seq()).toBe(settled + 1);
  }
  await button(page, "Chat").click();
  await loseReply("Shuffle", async () => {});
  await command(guest, { type: "resign" });
  const offer = () => command(guest, { type: "offer", offer: "rematch" });
  await offer();
  await button(page, "Decline").waitFor();
  await loseReply("Decline", offer);
  await expect(button(page, "Accept")).toBeVisible();
});

test("a piece that is held while the opponent resigns goes back to its point", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { ...BAGH_CHAL, first: "guest" });
  await playMoves([guest], ["c3"]);
  await sit(page, host);
  // In hundredths of the board, which is smaller beside the result.
  const pieces = () =>
    page.locator(".piece").evaluateAll((all) => {
      const board = document.querySelector('[role="grid"]')?.getBoundingClientRect() ?? new DOMRect();
      return all.map((it) => Math.round((100 * (it.getBoundingClientRect().x - board.x)) / board.width));
    });
  const [from, to] = [await aim(point(page, "a1")), await aim(point(page, "b2"))];
  const atRest = await pieces();
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await expect.poll(pieces).not.toEqual(atRest);
  await command(guest, { type: "resign" });
  await expect(status(page)).toHaveText("You win!");
  await page.mouse.up();
  await expect.poll(pieces).toEqual(atRest);
});
