import { requestOnce } from "../../net/api";

/** The server's bot and coach have no use for the players' names, which are in a journal's first entry. */
function unnamed([opening = "", ...rest]: string[]): string[] {
  return [JSON.stringify(JSON.parse(opening), (key, value) => (key === "name" ? null : value)), ...rest];
}

/** The server's answer, unless it fails, or the device has had its own for `patience` milliseconds from the start. */
export function preferServer<T>(
  path: string,
  { entries, round }: { entries: string[]; round?: number },
  own: Promise<T>,
  patience: number,
): Promise<T> {
  if (!navigator.onLine) return own;
  const body = { entries: unnamed(entries), round };
  const late = new Promise((resolve) => setTimeout(resolve, patience)).then(() => own);
  return Promise.race([requestOnce<T>(`device/${path}`, body).catch(() => own), late]);
}
