import { api } from "./api";

/** Whether the server now holds another client than this one, whose files it may no longer have. */
export async function isOutdated(): Promise<boolean> {
  // It is absent under `vite dev`.
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  const site = await api.site().catch(() => null);
  return build !== undefined && site !== null && site.build !== build;
}
