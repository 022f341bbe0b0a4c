import type { Locator, Page } from "@playwright/test";
import {
  act,
  button,
  chooseFromMenu,
  command,
  createMatch,
  createRoom,
  expect,
  expectAccessible,
  expectFit,
  fleetOf,
  openRules,
  point,
  sit,
  stateOf,
  status,
  test,
} from "./harness";

/** Collects what a screen reader would say: text that enters a live region. Each call takes what has come since. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const lines: string[] = [];
    Object.assign(window, { lines });
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        if (!element?.closest('[aria-live], [role="status"], [role="alert"], [role="log"]')) continue;
        // The notice for a client that fails to start is not displayed.
        if (element.closest("#start")) continue;
        const nodes = type === "characterData" ? [target] : [...addedNodes];
        lines.push(...nodes.map((node) => node.textContent?.trim() ?? "").filter(Boolean));
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate("lines.splice(0)");
}

async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 12; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("a round and a rematch by keyboard: each event is announced once, and the focus is never lost", async ({
  page,
  anotherBrowser,
  server,
}) => {
  const [host, guest] = await createMatch(server, { game: "sea_battle", rules: { fleet: "box" } });
  const targets = await fleetOf(guest);
  await act(guest, { type: "ready" });
  // Were he away, that would be announced too.
  const friend = await anotherBrowser();
  await sit(friend, guest);
  const heard = await listen(page);
  await sit(page, host);
  await expect.poll(heard).toEqual(["Place your ships"]);
  const focused = page.locator(":focus");

  await tabTo(page, button(page, "Ready"));
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Your turn");
  await expect(focused).toHaveAttribute("aria-label", /^A1,/);
  expect(await heard()).toEqual(["Your turn", "Both fleets are in place."]);

  await tabTo(page, page.getByLabel("Type a move"));
  await expect(focused).toBeInViewport();
  await page.keyboard.type("K11\n");
  await expect.poll(heard).toEqual([expect.stringContaining("Write it like B5")]);
  await page.keyboard.press("ControlOrMeta+a");
  const last = targets.pop();
  for (const target of targets) {
    await page.keyboard.type(`${target.toLowerCase()}\n`);
    await expect.poll(heard, { intervals: [20] }).toEqual([expect.stringContaining(`You fired at ${target}:`)]);
  }
  await tabTo(page, button(page, "Describe the board"));
  await page.keyboard.press("Enter");
  await expect.poll(heard).toEqual([expect.stringMatching(/^Opponent's sea\..*Your sea\./)]);
  await tabTo(page, page.getByLabel("Type a move"));
  await page.keyboard.type(`${last}\n`);
  await expect(status(page)).toContainText("You win");
  expect((await heard()).toSorted()).toEqual([
    expect.stringContaining(`You fired at ${last}: sunk!`),
    "You sank the whole fleet.",
    "You win!",
  ]);

  await tabTo(page, button(page, "Rematch"));
  await page.keyboard.press("Enter");
  await expect.poll(heard).toEqual(["Waiting for Bikash to agree."]);
  await command(guest, { type: "offer", offer: "rematch" });
  await expect(page).toHaveURL(`/r/${(await stateOf(host)).next_room}`);
  await expect(focused).toHaveAttribute("role", "gridcell");
  await expect.poll(heard).toEqual(["Place your ships"]);
});

test("Bagh-Chal takes typed moves, and the focus outlives an offer and the round's end", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", first: "guest" });
  await act(guest, { type: "move", move: "c3" });
  await sit(page, host);
  await chooseFromMenu(page, "Type a move");
  await expect(page.getByLabel("Type a move")).toBeFocused();
  await page.keyboard.type("a1 b2\n");
  await expect(point(page, "b2")).toHaveAttribute("aria-label", "b2, tiger");

  await tabTo(page, button(page, "Resign"));
  await command(guest, { type: "offer", offer: "draw" });
  await button(page, "Accept").waitFor();
  await expect(button(page, "Resign")).toBeFocused();
  await button(page, "Accept").focus();
  await page.keyboard.press("Enter");
  await expect(button(page, "Rematch")).toBeFocused();
});

test("the pages before a game have no axe violation", async ({ page, server }) => {
  const host = await createRoom(server, { game: "sea_battle", name: "Asha" });
  await page.goto(`/r/${host.room}`);
  await button(page, "Join").waitFor();
  await expectAccessible(page);
  await sit(page, host);
  await page.getByLabel("Invite link").waitFor();
  await expectAccessible(page);
  await sit(page, (await createMatch(server, { game: "bagh_chal" }))[0]);
  await page.goto("/");
  await page.getByText("Your turn").waitFor();
  await expectAccessible(page);
  await page.goto("/sea-battle");
  await openRules(page);
  await expectAccessible(page);
  await page.goto("/nowhere");
  await page.getByText("This page isn't here").waitFor();
  await expectAccessible(page);
  await sit(page, await createRoom(server, { game: "sea_battle", opponent: "local" }));
  await expectAccessible(page);
});

test("the pages of a game have no axe violation", async ({ page, server }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const [host, guest] = await createMatch(server, {
    game: "bagh_chal",
    rounds: 2,
    clock: { seconds: 900, increment: 0 },
  });
  await act(host, { type: "move", move: "c3" });
  for (const player of [host, guest]) await command(player, { type: "chat", text: "Hello" });
  await command(guest, { type: "offer", offer: "draw" });
  await sit(page, host);
  await page.getByRole("button", { name: "Chat" }).click();
  await expectAccessible(page);
  await button(page, "Menu").click();
  await expectAccessible(page);
  await button(page, "Continue on another device").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Accept").click();
  await button(page, "Next round").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("slider").waitFor();
  await expectAccessible(page);
});

test("at 200% zoom nothing sticks out sideways, and a move can be made", async ({ page, server }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  for (const address of ["/", "/sea-battle", `/r/${(await createRoom(server, { game: "bagh_chal" })).room}`]) {
    await page.goto(address);
    await page.getByText("Bagh-Chal").or(page.getByText("Who plays")).waitFor();
    await expectFit(page, "width");
  }
  await sit(page, (await createMatch(server, { game: "bagh_chal" }))[0]);
  await expectFit(page, "whole");
  await point(page, "e4").click();
  await expect(status(page)).toHaveText("Bikash's turn");
});
