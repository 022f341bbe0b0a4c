import { act, createMatch, expect, fleetOf, test } from "./harness";
import { FIVE_CAPTURES } from "./harness/boards";
import { type Driver, firefox, Programs, webkit } from "./harness/drivers";

const SOON = { intervals: [50] };

function read(browser: Driver, selector: string, property = "textContent"): Promise<string> {
  return browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.${property}`);
}

/** Clicks with the pointer, so that what is hidden, covered or has no size can't be clicked. */
async function click(browser: Driver, selector: string, text = ""): Promise<void> {
  const middle = `(() => {
    const found = [...document.querySelectorAll(${JSON.stringify(selector)})].find((it) => it.textContent.includes("${text}"));
    found?.scrollIntoView({ block: "nearest" });
    const box = found?.getBoundingClientRect();
    return box?.width >= 15 && Math.round(box.x + box.width / 2) + " " + Math.round(box.y + box.height / 2);
  })()`;
  await expect.poll(() => browser.evaluate(middle), { ...SOON, message: `${selector} ${text}` }).not.toBe("false");
  const [x, y] = (await browser.evaluate(middle)).split(" ").map(Number);
  const steps = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await browser.perform([{ type: "pointer", id: "mouse", actions: steps }]);
}

/** A control that has only just appeared takes no click, so this clicks until `done` is on the page. */
async function press(browser: Driver, text: string, done: string): Promise<void> {
  await expect(async () => {
    if ((await read(browser, done)) === "undefined") await click(browser, "button, label", text);
    await expect.poll(() => read(browser, done), { ...SOON, timeout: 1_000 }).not.toBe("undefined");
  }).toPass({ timeout: 60_000 });
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`a round of each game in ${name}`, async ({ server }) => {
    const programs = new Programs();
    try {
      const browser = await launch(programs);
      const cell = (grid: string, at: string) => `[role="grid"][aria-label="${grid}"] [aria-label^="${at},"]`;
      const expectIn = (selector: string, property: string, text: RegExp) =>
        expect.poll(() => read(browser, selector, property), SOON).toMatch(text);

      const [host, guest] = await createMatch(server, { game: "sea_battle", rounds: 1 });
      await act(guest, { type: "ready" });
      await browser.visit(`${server.url}/r/${host.room}#seat=${host.token}`);
      await press(browser, "Ready", cell("Opponent's sea", "A1"));
      await expectIn("[role=status]", "textContent", /Your turn/);
      for (const target of await fleetOf(guest)) {
        await click(browser, cell("Opponent's sea", target));
        await expectIn(cell("Opponent's sea", target), 'getAttribute("aria-label")', /hit|sunk/);
      }
      await expectIn("[role=status]", "textContent", /You win/);

      // This one is played by the engine on the device, once that has come.
      await browser.visit(`${server.url}/bagh-chal`);
      await expect.poll(() => browser.evaluate('localStorage["chautari.engine"]')).toBe("true");
      await click(browser, "label", "Two on this device");
      await click(browser, "button[type=submit]", "Play");
      for (const move of FIVE_CAPTURES) {
        const points = move.split("-");
        for (const point of points) await click(browser, cell("Board", point));
        await expectIn(cell("Board", points.at(-1) ?? ""), 'getAttribute("aria-label")', /goat|tiger/);
      }
      await expectIn("[role=status]", "textContent", /wins?/);
      expect(await browser.evaluate("location.pathname")).toMatch(/^\/r\/local/);
    } finally {
      await programs.dispose();
    }
  });
}
