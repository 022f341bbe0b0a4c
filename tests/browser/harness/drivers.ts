/** Firefox and WebKit as a distribution ships them. Playwright drives only builds of its own. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { freePort } from "./proxies";

export interface Driver {
  visit(url: string): Promise<unknown>;
  /** The value of an expression, which may be a promise, as a string. */
  evaluate(expression: string): Promise<string>;
  /** Takes input sources as WebDriver writes them. */
  perform(actions: object[]): Promise<unknown>;
}

/** Programs with a home folder of their own, which end together with all that they started. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), "chautari-driver-"));
  private readonly running: ChildProcess[] = [];

  /** Resolves with the first match of `ready` in its output. */
  start(program: string, flags: string[], env: object, ready?: RegExp): Promise<string> {
    const child = spawn(program, flags, { detached: true, env: { PATH: process.env.PATH, HOME: this.home, ...env } });
    this.running.push(child);
    let output = "";
    return new Promise((resolve, reject) => {
      const hear = (chunk: unknown) => {
        output += chunk;
        const match = output.match(ready ?? "");
        if (match) resolve(match[0]);
      };
      child.on("error", reject).on("exit", () => reject(new Error(`${program} ended: ${output}`)));
      child.on("spawn", () => hear(""));
      for (const stream of [child.stdout, child.stderr]) stream.on("data", hear);
    });
  }

  async dispose(): Promise<void> {
    for (const child of this.running.reverse()) {
      if (!child.pid || child.exitCode !== null) continue;
      process.kill(-child.pid, "SIGTERM");
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, maxRetries: 10 });
  }
}

/** By WebDriver BiDi, which Firefox speaks itself. */
export async function firefox(programs: Programs): Promise<Driver> {
  // Every name leads to this machine, so that Firefox calls no service of Mozilla's.
  writeFileSync(join(programs.home, "user.js"), 'user_pref("network.dns.forceResolve", "127.0.0.1");');
  const flags = ["--headless", "--profile", programs.home, "--remote-debugging-port", "0", "about:blank"];
  const socket = new WebSocket(`${await programs.start("firefox-esr", flags, {}, /ws:\S+(?=\s)/)}/session`);
  await once(socket, "open");
  let commands = 0;
  const send = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++commands, method, params }));
    const answer = JSON.parse(String((await once(socket, "message"))[0]));
    if (answer.error || answer.result.exceptionDetails) throw new Error(JSON.stringify(answer));
    return answer.result;
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const asString = `Promise.resolve(${expression}).then(String)`;
      return (await send("script.evaluate", { expression: asString, target: { context }, awaitPromise: true })).result
        .value;
    },
    perform: (actions) => send("input.performActions", { context, actions }),
  };
}

/** By classic WebDriver, on a screen that nobody sees. */
export async function webkit(programs: Programs): Promise<Driver> {
  const display = await programs.start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {}, /^\d+(?=\n)/m);
  const port = await freePort();
  const env = { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  await programs.start("WebKitWebDriver", [`--port=${port}`], env);
  const base = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${base}/status`)).toPass();
  const send = async <T>(path: string, body: object) => {
    const response = await fetch(`${base}/session${path}`, { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { value: T }).value;
  };
  const { sessionId } = await send<{ sessionId: string }>("", { capabilities: {} });
  return {
    visit: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (expression) =>
      send(`/${sessionId}/execute/sync`, { script: `return Promise.resolve(${expression}).then(String)`, args: [] }),
    perform: (actions) => send(`/${sessionId}/actions`, { actions }),
  };
}
