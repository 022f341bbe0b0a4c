import { api, failureOf, type NewRoom } from "../net/api";
import type { Created, Id } from "../wire";
import { hasEngine, startEngine } from "./engine";
import { isLocal } from "./ids";
import { LocalSession } from "./local";
import { RemoteSession } from "./remote";
import type { Session } from "./session";

export { isLocal };

/** A match that needs no second device is kept on this one, if the engine is here. */
export async function createMatch(settings: NewRoom): Promise<Pick<Created, "room" | "token" | "seat">> {
  if (settings.opponent === "friend") return api.create(settings);
  const local = async (runs: Promise<boolean>) => (await runs) && import("./local/match").catch(() => null);
  const ready = await local(hasEngine());
  if (ready) return ready.createLocalMatch(settings);
  return api.create(settings).catch(async (error) => {
    // A slow device may just not have had the time to start it.
    const late = failureOf(error).code === "unreachable" && (await local(startEngine()));
    if (late) return late.createLocalMatch(settings);
    throw error;
  });
}

/** The caller closes it. */
export function openSession(id: Id, token: string | null): Session {
  return isLocal(id) ? new LocalSession(id, token) : new RemoteSession(id, token);
}
