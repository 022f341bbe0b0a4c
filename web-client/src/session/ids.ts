import type { Id } from "../wire";

/** Starts the id of a match that is kept on this device. A server's ids are hexadecimal, so none of them does. */
export const LOCAL = "local";

export function isLocal(id: Id): boolean {
  return id.startsWith(LOCAL);
}
