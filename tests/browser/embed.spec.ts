import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { button, command, createMatch, expect, playMoves, sit, stateOf, test } from "./harness";

test("a blog frames a live match, a study and a puzzle, but no other page", async ({ page, server }) => {
  const [host, guest] = await createMatch(server, { game: "bagh_chal", first: "host" });
  await playMoves([host, guest], ["b1"]);
  // This browser holds a seat, which no embed may use.
  await sit(page, host);
  await page.goto("/bagh-chal/analysis?moves=c3,a1-b1&at=1");
  await button(page, "Share and export").click();
  await expect(page.getByRole("img", { name: "A picture of the board" })).toHaveJSProperty("naturalHeight", 630);
  const study = await page.getByLabel("Embed it in a web page").inputValue();

  const frame = (path: string) => `<iframe width="300" height="560" src="${server.url}/${path}"></iframe>`;
  const paths = [`embed/r/${host.room}`, "embed/bagh-chal/puzzles?n=4", `r/${host.room}`];
  const blog = createServer((_, answer) =>
    answer.setHeader("Content-Type", "text/html").end(study + paths.map(frame).join("")),
  );
  await once(blog.listen(0, "127.0.0.1").unref(), "listening");

  // A page of its own, as the refusal that is expected here would count as a fault in the others.
  const reader = await page
    .context()
    .browser()
    ?.newPage({ storageState: await page.context().storageState() });
  if (!reader) throw new Error("no browser");
  await page.close();
  const touched: string[] = [];
  await reader.exposeFunction("touched", (what: string) => touched.push(what));
  await reader.addInitScript(() => {
    const stores = { localStorage: window, sessionStorage: window, indexedDB: window, cookie: document };
    for (const [name, owner] of Object.entries({ ...stores, serviceWorker: navigator })) {
      Object.defineProperty(owner, name, {
        get() {
          Reflect.get(window, "touched")(name);
          throw new Error(`${name} is blocked`);
        },
      });
    }
  });
  reader.on("pageerror", (error) => touched.push(String(error)));
  reader.on("request", (request) => /\/api\/(player|keyring)/.test(request.url()) && touched.push(request.url()));
  const sockets: string[] = [];
  reader.on("websocket", (socket) => sockets.push(new URL(socket.url()).pathname));
  const refusal = reader.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
  await reader.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
  const embed = (index: number) => reader.locator("iframe").nth(index).contentFrame();

  await refusal;
  await expect(embed(3).locator("#app")).toHaveCount(0);

  await expect(embed(0).getByRole("status")).toContainText("c3");
  await embed(0).getByRole("button", { name: "Next move" }).click();
  await expect(embed(0).getByRole("link")).toHaveAttribute("href", "bagh-chal/analysis?moves=c3,a1-b1&at=2");

  const match = embed(1);
  await expect(match.getByRole("heading")).toHaveAccessibleName(/^Live · Goats: ?Asha – Tigers: ?Bikash$/);
  await expect.poll(async () => (await stateOf(host)).watchers).toBe(1);
  await playMoves([guest, host], ["a1-c1"]);
  await expect(match.getByRole("slider")).toHaveValue("2");
  await match.getByRole("button", { name: "Previous move" }).click();
  await expect(match.getByRole("status")).toContainText("Move 1 of 2");
  await command(host, { type: "resign" });
  await match.getByRole("button", { name: "To the end" }).click();
  await expect(match.getByRole("status")).toContainText("Asha resigned");
  expect(await match.locator("html").evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);

  for (const point of ["b2", "a1"])
    await embed(2)
      .getByRole("gridcell", { name: RegExp(`^${point}`) })
      .click();
  await expect(embed(2).getByRole("link", { name: "Puzzles" })).toBeVisible();

  expect([touched, sockets]).toEqual([[], [`/api/rooms/${host.room}/socket`]]);
  await reader.close();
  blog.close();
});
