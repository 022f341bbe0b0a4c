// Usage: node page.js URL RUNS. Visits the server with an empty cache, and prints the times as JSON.

import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PROCESSOR = { rate: 4 };
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, locale: "en-GB" };

/** Runs in the page, so that Playwright's own round trips are not timed. */
function pressUntilPlayable(label) {
  const find = (text) =>
    [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === text && !button.disabled);
  const look = () => {
    if (!sessionStorage.button && find(label)) {
      sessionStorage.button = performance.now();
      sessionStorage.origin = performance.timeOrigin;
      find(label).click();
    }
    if (!find("Ready")) return requestAnimationFrame(look);
    const playable = performance.timeOrigin + performance.now() - Number(sessionStorage.origin);
    window.times = { button: Number(sessionStorage.button), playable };
  };
  look();
}

async function visit(browser, name, url, label) {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", PROCESSOR);
  await page.addInitScript(pressUntilPlayable, label);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.waitForFunction(() => window.times, null, { polling: 250, timeout: 120_000 });
  const result = { name, ...(await times.jsonValue()), bytes };
  await page.close();
  return result;
}

const [server, runs] = process.argv.slice(2);
const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
const executablePath = execSync(find, { encoding: "utf8" }).trim();
const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-gpu"];
const browser = await chromium.launch({ executablePath, args });
const visits = [];
for (let run = 0; run < Number(runs); run++) {
  const headers = { "Content-Type": "application/json" };
  const created = await fetch(`${server}/api/rooms`, { method: "POST", headers, body: '{"game":"sea_battle"}' });
  visits.push(await visit(browser, "An invite link", (await created.json()).invite_url, "Join"));
  visits.push(await visit(browser, "Against a bot", `${server}/sea-battle`, "Play"));
}
await browser.close();
console.log(JSON.stringify(visits));
