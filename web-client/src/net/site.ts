import { signal } from "@preact/signals";
import { language } from "../i18n";
import type { Site } from "../wire";
import { api } from "./api";

export const site = signal<Site | null>(null);
export const preferLan = signal(false);

/** Until this has an answer, links use the address that the page was opened by. */
export async function learnSite(): Promise<void> {
  site.value ??= await api.site().catch(() => null);
}

/** The address at which another device finds `path`. */
export function linkTo(path: string): string {
  const base = site.value?.public_url ?? (preferLan.value ? site.value?.lan_url : null) ?? document.baseURI;
  return base.replace(/\/?$/, "/") + path;
}

/** A chat app fetches a link's preview in no one's language, so an invite names its sender's. */
export function inviteLinkTo(path: string): string {
  return linkTo(language.value === "en" ? path : `${path}?lang=${language.value}`);
}
