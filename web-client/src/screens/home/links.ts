/** The key rides in the fragment, which no browser sends to a server. */
export const KEY_IN_LINK = /#seats=([A-Za-z0-9]+)/;

export function linkWith(key: string): string {
  return `#seats=${key}`;
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}
