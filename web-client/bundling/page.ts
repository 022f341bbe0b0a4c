import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { encode } from "fast-png";
import { normalizePath, type Plugin, type Rolldown, runnerImport } from "vite";
import { languages, locales, sourcesOf, stringsFor } from "./locales.ts";

const PAPER = "#f7efe0";
const FIRST_SCRIPT = "src/start/first.js";
const LOBBY = "/screens/Lobby.tsx";
const DRAWN = "node_modules/.cache/png";

/** Emits what a page points to besides its scripts: the manifest, pictures that may not be SVG, and files to preload. */
export function page(): Plugin {
  return {
    name: "page",
    apply: "build",
    // By then Vite has settled which files there are.
    enforce: "post",
    transformIndexHtml: { order: "pre", handler: inlineFirstScript },
    async generateBundle(_, bundle) {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      const games = await runnerImport<{ GAMES: { path: string }[] }>("./src/games/index.ts", { plugins: [locales()] });
      const paths = games.module.GAMES.map(({ path }) => path);
      const byLanguage = languages().map((language) => [language, preloads(bundle, language, paths)]);
      emit("preloads.json", JSON.stringify(Object.fromEntries(byLanguage)));
      emit("puzzles.json", JSON.stringify(Object.fromEntries(paths.map((path) => [path, puzzlesOf(path)]))));
      emit("manifest.webmanifest", JSON.stringify(manifest(paths)));

      for (const path of paths) {
        const picture = readFileSync(`src/games/${path}/picture.svg`, "utf8");
        emit(`preview-${path}.png`, await png(picture));
        emit(`icon-${path}.png`, await png(middleOf(picture, 192)));
      }
      emit("preview-home.png", await png(iconOnPaper(1200, 630)));
      for (const size of [192, 512]) emit(`icon-${size}.png`, await png(iconOnPaper(size, size)));
    },
  };
}

/** Without its comments and indentation. It is not compiled, as it must run in any browser. */
function inlineFirstScript(html: string): string {
  const source = readFileSync(FIRST_SCRIPT, "utf8").replace(/^\s*(\/\/.*|\/\*.*\*\/)?\n?/gm, "");
  // A browser reads line ends as "\n" before it compares the script with the policy's hash.
  return html.replace(`<script src="/${FIRST_SCRIPT}" vite-ignore>`, () => `<script>${source.replaceAll("\r", "")}`);
}

/**
 * Makes one chunk of the lobby, one of each game's board, and one of all that every page needs or those share. Left to
 * itself the bundler splits a board into a dozen files, each with its own request and headers.
 */
export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const [chunk = null, ...others] = [...users].map(normalizePath).flatMap((path) => {
    if (path.endsWith("/index.html")) return "index";
    if (path.endsWith(LOBBY)) return "lobby";
    return (
      path
        .match(/\/games\/([\w-]+)\/play\.ts$/)
        ?.slice(1)
        .map((game) => `play-${game}`) ?? []
    );
  });
  return others.length > 0 ? "index" : chunk;
}

type Chunk = Rolldown.OutputChunk;

/** The files that a page will ask for once its script runs. `embed/page.rs` names them in the page. */
interface Preloads {
  always: string[];
  lobby: string[];
  /** By the game's path. */
  boards: Record<string, string[]>;
}

function preloads(bundle: Rolldown.OutputBundle, language: string, paths: string[]): Preloads {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const named = (names: string[]) => chunks.filter(({ fileName }) => names.includes(fileName));
  const from = (ending: string) => (chunk: Chunk) => chunk.moduleIds.some((id) => normalizePath(id).endsWith(ending));
  const withImports = (some: Chunk[]): Chunk[] => some.flatMap((it) => [it, ...withImports(named(it.imports))]);
  const stringsOf = (chunk: Chunk) => stringsFor(chunk, language, chunks);
  const filesOf = (chunk: Chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])];

  const withStrings = (some: Chunk[]) => [...some, ...some.flatMap(stringsOf)].flatMap(filesOf);
  const without = (known: string[], files: string[]) => [...new Set(files)].filter((file) => !known.includes(file));

  const first = withImports(chunks.filter(from("/index.html")));
  const further = (ending: string) =>
    without(withStrings(first), withStrings(withImports(chunks.filter(from(ending)))));
  return {
    always: without(first.flatMap(filesOf), withStrings(first)),
    lobby: further(LOBBY),
    boards: Object.fromEntries(paths.map((path) => [path, further(`/games/${path}/play.ts`)])),
  };
}

/** Each puzzle's plain values, from which the server draws it. */
function puzzlesOf(path: string): string[][][] {
  const puzzles: object[] = JSON.parse(readFileSync(`src/games/${path}/puzzles.json`, "utf8"));
  return puzzles.map((puzzle) =>
    Object.entries(puzzle).flatMap(([key, value]) => (typeof value === "object" ? [] : [[key, String(value)]])),
  );
}

function manifest(paths: string[]): object {
  const bundles = languages().map((language) => {
    const bundle = new FluentBundle(language);
    bundle.addResource(new FluentResource(sourcesOf(language, "main").join("")));
    return [language, bundle] as const;
  });
  const inEachLanguage = (key: string) =>
    Object.fromEntries(
      bundles.map(([tag, bundle]) => [tag, bundle.formatPattern(bundle.getMessage(key)?.value ?? "")]),
    );
  const icon = (name: string | number, size: number) => ({
    src: `icon-${name}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  });
  return {
    name: "Chautari",
    short_name: "Chautari",
    description: inEachLanguage("site-tagline").en,
    categories: ["games"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [192, 512].flatMap((size) => [icon(size, size), { ...icon(size, size), purpose: "maskable" }]),
    shortcuts: paths.map((path) => {
      const names = inEachLanguage(`${path}-name`);
      return { name: names.en, name_localized: names, url: path, icons: [icon(path, 192)] };
    }),
  };
}

let renderer: Promise<void> | undefined;

/** Drawing is slow, so each picture is kept for the next build. */
async function png(svg: string): Promise<Uint8Array> {
  const file = `${DRAWN}/${createHash("sha256").update(svg).digest("hex")}.png`;
  if (!existsSync(file)) {
    renderer ??= initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
    await renderer;
    mkdirSync(DRAWN, { recursive: true });
    const { width, height, pixels } = new Resvg(svg).render();
    // The renderer's own PNG, with its alpha channel, is over the 300 KB up to which chat apps show a preview.
    const data = pixels.filter((_, index) => index % 4 < 3);
    writeFileSync(file, encode({ width, height, data, channels: 3 }, { zlib: { level: 9 } }));
  }
  return readFileSync(file);
}

/** The margin keeps the tree whole when a phone crops the icon to a circle. */
function iconOnPaper(width: number, height: number): string {
  const icon = readFileSync("public/icon.svg", "utf8").replace("<svg", '<svg x="17%" y="17%" width="66%" height="66%"');
  const paper = `<rect width="100%" height="100%" fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${paper}${icon}</svg>`;
}

/** The square in the middle of a game's picture. */
function middleOf(picture: string, size: number): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="285 0 630 630">${picture}</svg>`;
}
