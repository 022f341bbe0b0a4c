// Visits a server through the poor link of link.js, in Chromium, and prints what that takes.
// Usage: node tests/bench/page.js BINARY [--runs N] [--sites loopback,http,https] [--parts visits,bytes] [--waterfall] [--json]

import { execFileSync, execSync, spawn } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium, request } from "@playwright/test";
import { PoorLink } from "./link.js";

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, locale: "en-GB" };
/** Browsers allow a service worker on the first and the last. */
const SITES = {
  loopback: { label: "HTTP on loopback", origin: "http://127.0.0.1" },
  http: { label: "HTTP", origin: "http://games.test" },
  https: { label: "HTTPS", origin: "https://games.test" },
};
const MATCH_MS = 45_000;
/** Twenty of the server's heartbeats, and three of a hidden page's. */
const IDLE_MS = 360_000;
/** What follows a screen in the background is over once the link has been silent for this long. */
const SILENCE_MS = 3_500;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "1" },
    sites: { type: "string", default: "loopback,http,https" },
    parts: { type: "string", default: "visits,bytes" },
    waterfall: { type: "boolean" },
    json: { type: "boolean" },
  },
});

const folder = mkdtempSync(join(tmpdir(), "chautari-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [cert, key] = [join(folder, "site.crt"), join(folder, "site.key")];
const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.test";
execFileSync("openssl", [...making.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });

async function launchBrowser() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const executablePath = execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();
  // Unlike a certificate whose error is ignored, one that is trusted so lets the browser cache.
  const publicKey = new X509Certificate(readFileSync(cert)).publicKey.export({ type: "spki", format: "der" });
  const args = [
    `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
    "--host-resolver-rules=MAP games.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
  ];
  return chromium.launch({ executablePath, args });
}

async function startSite(name) {
  const flags = { listen: "127.0.0.1:0", database: join(folder, `${name}.db`), tablebase: "off", backups: "off" };
  if (name === "https") Object.assign(flags, { "tls-cert": cert, "tls-key": key });
  const words = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  const server = spawn(positionals[0], words, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill("SIGKILL"));
  const [line] = await once(createInterface(server.stdout), "line");
  const baseURL = line.replace("listening on ", "");
  const api = await request.newContext({ baseURL, ignoreHTTPSErrors: true });
  const invite = async () => (await (await api.post("/api/rooms", { data: { game: "sea_battle" } })).json()).room;
  return { ...SITES[name], port: Number(new URL(baseURL).port), invite };
}

/** Runs in the page, so that Playwright's own round trips are not timed. It presses Join as soon as that shows. */
function takeTimes() {
  window.times = { events: [] };
  const note = (event) => times.events.push([performance.now(), event]);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      const name = new URL(url).pathname;
      note(`dial ${name}`);
      this.addEventListener("open", () => note(`open ${name}`));
      this.addEventListener("message", ({ data }) => {
        const { type, you } = JSON.parse(data);
        note(`${type} on ${name}`);
        if (type === "state" && you !== null) times.seated ??= performance.now();
      });
    }
  };
  const button = (text) => [...document.querySelectorAll("button")].find((it) => it.textContent.trim() === text);
  new MutationObserver(() => {
    if (button("Join") && !times.shown) queueMicrotask(() => button("Join").click());
    if (button("Join") || button("Ready")) times.shown ??= performance.now();
    if (button("Ready")) times.board ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

function waterfall() {
  const loads = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const rows = loads.map(({ startTime, responseEnd, transferSize, name }) => [
    startTime,
    `until ${Math.round(responseEnd)}, ${transferSize} B: ${new URL(name).pathname}`,
  ]);
  const marks = ["shown", "board"].map((mark) => [times[mark], mark.toUpperCase()]);
  return [...rows, ...times.events, ...marks]
    .sort(([a], [b]) => a - b)
    .map(([at, text]) => `${String(Math.round(at)).padStart(6)} ${text}`)
    .join("\n");
}

/** One browser with an empty cache, behind a link of its own. */
class Phone {
  static async on(site) {
    const link = new PoorLink(site.port);
    const context = await browser.newContext({ ...PHONE, baseURL: `${site.origin}:${await link.start()}` });
    await context.addInitScript(takeTimes);
    return Object.assign(new Phone(), { site, link, context });
  }

  /** In a new tab, with no connection left from the last. */
  async open(address) {
    await this.page?.close();
    this.link.hangUp();
    this.page = await this.context.newPage();
    this.page.setDefaultTimeout(120_000);
    await this.page.goto(address, { waitUntil: "commit" });
  }

  /** Until the board shows and the socket has a seat, from the page's start or from `tappedAt`. */
  async time(visit, tappedAt = 0) {
    await this.page.waitForFunction(() => times.board && times.seated, null, { polling: 250 });
    const { shown, board, seated } = await this.page.evaluate(() => times);
    const name = `${visit}, ${this.site.label}`;
    if (options.waterfall) console.error(`\n${name}\n${await this.page.evaluate(waterfall)}`);
    return { name, shown: Math.round(shown - tappedAt), live: Math.round(Math.max(board, seated) - tappedAt) };
  }

  async settle() {
    for (let before = -1; before !== this.link.bytes; await sleep(SILENCE_MS)) before = this.link.bytes;
  }

  async bytesIn(ms) {
    const before = this.link.bytes;
    await sleep(ms);
    return this.link.bytes - before;
  }

  async hide() {
    await this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
    await this.settle();
  }

  async putAway() {
    await this.context.close();
    this.link.stop();
  }
}

async function timeVisits(site) {
  const phone = await Phone.on(site);
  const [first, second] = [await site.invite(), await site.invite()];
  const visits = [];
  for (const [visit, room] of [
    ["An invite, first visit", first],
    ["An invite, return visit", second],
    ["One's own game, from a push", first],
  ]) {
    await phone.open(`/r/${room}`);
    visits.push(await phone.time(visit));
    await phone.settle();
  }
  await phone.open("/");
  const row = phone.page.locator(`a[href$="r/${second}"]`);
  await row.waitFor();
  await phone.settle();
  const tappedAt = await row.evaluate((link) => {
    link.click();
    return performance.now();
  });
  visits.push(await phone.time("One's own game, from the home page", tappedAt));
  await phone.putAway();
  return visits;
}

/** It only waits, so all of it runs at once. */
async function countBytes(site) {
  const row = (what, bytes) => ({ name: `${what}, ${site.label}`, kb: Math.round(bytes / 1000) });
  const perHour = async (what, phone) =>
    row(`An hour of ${what}`, ((await phone.bytesIn(IDLE_MS)) * 3_600_000) / IDLE_MS);

  async function withAGameOpen() {
    const phone = await Phone.on(site);
    await phone.open(`/r/${await site.invite()}`);
    const rows = [row("The first 45 seconds of an invite", await phone.bytesIn(MATCH_MS))];
    await phone.open("/");
    await phone.settle();
    rows.push(await perHour("the home page", phone));
    await phone.hide();
    rows.push(await perHour("the home page hidden, with a game open", phone));
    await phone.putAway();
    return rows;
  }

  async function withNone() {
    const phone = await Phone.on(site);
    await phone.open("/me");
    await phone.page.getByLabel("Your name").fill("Asha");
    await phone.settle();
    await phone.open("/");
    await phone.settle();
    await phone.hide();
    const rows = [await perHour("the home page hidden, with no game open", phone)];
    await phone.putAway();
    return rows;
  }
  return (await Promise.all([withAGameOpen(), withNone()])).flat();
}

const browser = await launchBrowser();
const sites = await Promise.all(options.sites.split(",").map(startSite));
const results = { visits: [], bytes: [] };
for (let run = 0; run < Number(options.runs) && options.parts.includes("visits"); run++) {
  for (const site of sites) results.visits.push(...(await timeVisits(site)));
}
if (options.parts.includes("bytes")) results.bytes = (await Promise.all(sites.map(countBytes))).flat();
await browser.close();
if (options.json) console.log(JSON.stringify(results));
else for (const rows of Object.values(results)) console.table(rows);
process.exit();
