import { defineConfig } from "vite";

const server = process.env.CHAUTARI_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  base: "./",
  server: { proxy: { "/api": { target: server, ws: true } } },
});
