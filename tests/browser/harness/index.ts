import { readdirSync } from "node:fs";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { Postgres } from "./postgres";
import { Relay } from "./relay";
import { type Flags, Server } from "./server";

export * from "./pages";
export * from "./rooms";
export { expect };

/** Every language but English. */
export const TRANSLATIONS = readdirSync(new URL("../../../locales", import.meta.url)).filter((tag) => tag !== "en");

interface Fixtures {
  /** False takes WebAssembly away, as in the oldest browsers, so that every match is on the server. */
  engine: boolean;
  /** A page in another browser, which shares nothing with `page`. */
  anotherBrowser(options?: BrowserContextOptions): Promise<Page>;
  /** A server for this test alone, to stop or to give flags. */
  ownServer(flags?: Flags, variables?: Record<string, string>): Promise<Server>;
  /** Two servers on one new PostgreSQL. A ticket moves to the other as `{ ...ticket, server }`. */
  twoNodes(flags?: Flags): Promise<[Server, Server]>;
  /** A faulty way to `server`. */
  relay: Relay;
  /** Uncaught errors and breaches of the Content-Security-Policy, in any browser. Any of them fails the test. */
  faults: string[];
}

export async function setUpBrowser(context: BrowserContext, faults: string[], engine: boolean): Promise<void> {
  if (!engine) await context.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
}

/** `server` is shared by the tests of a worker, and `page.goto("/")` leads to it. */
export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    async ({ playwright: _ }, use) => {
      const server = new Server();
      await use(await server.start());
      await server.dispose();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  engine: [true, { option: true }],
  faults: [
    async ({ context, engine }, use) => {
      const faults: string[] = [];
      await setUpBrowser(context, faults, engine);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  anotherBrowser: async ({ browser, faults, engine }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await setUpBrowser(context, faults, engine);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  ownServer: async ({ playwright: _ }, use, testInfo) => {
    const servers: Server[] = [];
    await use((flags, variables) => {
      const server = new Server(flags, variables);
      servers.push(server);
      return server.start();
    });
    for (const { log } of servers) await testInfo.attach("server log", { body: log });
    await Promise.all(servers.map((server) => server.dispose()));
  },
  twoNodes: async ({ ownServer }, use) => {
    const postgres = new Postgres();
    await use(async (flags) => {
      const { url } = await postgres.start();
      const node = () => ownServer({ ...flags, database: url });
      return Promise.all([node(), node()]);
    });
    await postgres.dispose();
  },
  relay: async ({ server }, use) => {
    const relay = new Relay(server.port);
    await use(await relay.start());
    relay.dispose();
  },
});
