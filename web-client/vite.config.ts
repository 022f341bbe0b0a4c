import { defineConfig } from "vite";
import { precompress, previews } from "./bundling/plugins.ts";

const server = process.env.CHAUTARI_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  plugins: [
    previews(),
    precompress(),
    // In a build, the server adds this.
    { name: "base", apply: "serve", transformIndexHtml: () => [{ tag: "base", attrs: { href: "/" } }] },
  ],
  server: { proxy: { "/api": { target: server, ws: true } } },
});
