import type { Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

/**
 * The files that a page will ask for once its script runs, by the game's path, which is empty for any other page.
 * The server names them in the page, which spares a slow line a round trip for each step.
 */
export function preloads(bundle: Rolldown.OutputBundle, language: string, paths: string[]): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const named = (names: string[]) => chunks.filter(({ fileName }) => names.includes(fileName));
  const from = (ending: string) => (chunk: Chunk) => chunk.facadeModuleId?.replaceAll("\\", "/").endsWith(ending);
  const withImports = (some: Chunk[]): Chunk[] => some.flatMap((it) => [it, ...withImports(named(it.imports))]);
  const wordsOf = (chunk: Chunk) => withImports(named(chunk.dynamicImports).filter(from(`/${language}.ts`)));
  const filesOf = (chunk: Chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])];

  const first = withImports(chunks.filter(from("/index.html")));
  const inPage = first.flatMap(filesOf);
  function needs(path: string): string[] {
    const board = withImports(chunks.filter(from(`/games/${path}/play.ts`)));
    const files = [...first.flatMap(wordsOf), ...board, ...board.flatMap(wordsOf)].flatMap(filesOf);
    return [...new Set(files)].filter((file) => !inPage.includes(file));
  }
  return Object.fromEntries(["", ...paths].map((path) => [path, needs(path)]));
}
