import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig, type LaunchOptions } from "@playwright/test";

const CHROMIUM = ["chromium", "chromium-browser", "google-chrome"];
/** The headless shell is the same engine for half the CPU, but it refuses notifications. */
const NEED_WHOLE_BROWSER = /push\.spec|@notifications/;

const UNWANTED_FEATURES = [
  // Pages of Chromium's own, loaded for each test. They cost as much as a short test does.
  "SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
  // This list replaces Playwright's, so it repeats what the tests rely on.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
];

/** Launches the first of these programs that is on PATH. */
function launching(names: string[]): { launchOptions: LaunchOptions } {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error("the browser tests need chromium on PATH");
  const args = [
    // Names under .test stand for addresses other than localhost. No other name leads anywhere.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP *.local 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    // A test's pages are too short-lived to repay more processes or optimised JavaScript.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--no-turbofan --no-maglev",
    "--disable-audio-output",
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ];
  return { launchOptions: { executablePath, args } };
}

export default defineConfig({
  testDir: "browser",
  globalSetup: "./browser/harness/build.ts",
  fullyParallel: true,
  forbidOnly: true,
  // One more than there are cores fills the time for which the others wait.
  workers: availableParallelism() + 1,
  reporter: "dot",
  // Only a failing test waits this long. They are generous so that a busy machine fails nothing.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    actionTimeout: 30_000,
    // Every step and a last picture. Snapshots of each step would slow all tests: `--trace on` adds them.
    trace: { mode: "retain-on-failure", snapshots: false, screenshots: false, sources: false },
    screenshot: "only-on-failure",
    // One would download the whole client for each test, and hide requests from `page.route`.
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "shell", grepInvert: NEED_WHOLE_BROWSER, use: launching(["chromium-headless-shell", ...CHROMIUM]) },
    { name: "whole", grep: NEED_WHOLE_BROWSER, use: launching(CHROMIUM) },
  ],
});
