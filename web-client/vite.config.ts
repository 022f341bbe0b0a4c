import { defineConfig } from "vite";
import { ENGINE_FOLDER, engine } from "./bundling/engine.ts";
import { chunkFileNames, LOCALES, locales } from "./bundling/locales.ts";
import { oldBrowsers, TARGETS } from "./bundling/old-browsers.ts";
import { chunkOf, page } from "./bundling/page.ts";
import { precompress } from "./bundling/precompress.ts";
import { serviceWorker } from "./bundling/service-worker.ts";

const server = process.env.CHAUTARI_SERVER ?? "http://127.0.0.1:8080";
/** Cargo sets this for `build.rs`. */
const quick = process.env.PROFILE === "debug";

export default defineConfig({
  base: "./",
  build: {
    target: TARGETS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        chunkFileNames,
        codeSplitting: { groups: [{ name: chunkOf, includeDependenciesRecursively: false }] },
      },
    },
  },
  plugins: [
    engine(),
    oldBrowsers(),
    locales(),
    page(),
    serviceWorker(),
    precompress({ quick }),
    // In a build, the server adds this.
    { name: "base", apply: "serve", transformIndexHtml: () => [{ tag: "base", attrs: { href: "/" } }] },
  ],
  worker: {
    plugins: () => [engine()],
    rolldownOptions: { output: { entryFileNames: "assets/engine-worker-[hash].js" } },
  },
  server: {
    fs: { allow: [".", LOCALES, ENGINE_FOLDER || "."] },
    proxy: { "/api": { target: server, ws: true }, "/j/": server },
  },
});
