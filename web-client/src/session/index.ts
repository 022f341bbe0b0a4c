import { api, failureOf } from "../net/api";
import type { Created, Id, NewRoom } from "../wire";
import { startEngine } from "./engine";
import { isLocal } from "./ids";
import { LocalSession } from "./local";
import { RemoteSession } from "./remote";
import type { Session } from "./session";

export { isLocal };

/** How long a first visit waits for the engine to be downloaded, before the server keeps the match. */
const PATIENCE_MS = 15_000;

/** A match that needs no second device is kept on this one, so that it outlasts the network. */
export async function createMatch(settings: NewRoom): Promise<Pick<Created, "room" | "token" | "seat">> {
  if (settings.opponent === "friend") return api.create(settings);
  const local = startEngine(settings.opponent !== "local")
    .then((runs) => (runs ? import("./local/match") : null))
    .catch(() => null);
  const ready = await Promise.race([local, new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null))]);
  if (ready) return ready.createLocalMatch(settings);
  return api.create(settings).catch(async (error) => {
    // A slow device may just not have had the time to start it.
    const late = failureOf(error).code === "unreachable" && (await local);
    if (late) return late.createLocalMatch(settings);
    throw error;
  });
}

/** The caller closes it. */
export function openSession(id: Id, token: string | null): Session {
  return isLocal(id) ? new LocalSession(id, token) : new RemoteSession(id, token);
}
