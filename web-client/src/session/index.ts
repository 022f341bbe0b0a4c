import { api, type NewRoom } from "../connection/api";
import type { Created, Id } from "../wire";
import { RemoteSession } from "./remote";
import type { Session } from "./session";

export { isLocal } from "./ids";

export function createMatch(settings: NewRoom): Promise<Created> {
  return api.create(settings);
}

/** The caller closes it. */
export function openSession(id: Id, token: string | null): Session {
  return new RemoteSession(id, token);
}
