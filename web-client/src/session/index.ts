import { api, failureOf } from "../net/api";
import type { Id, NewRoom, Seat } from "../wire";
import { startEngine } from "./engine";
import { isLocal } from "./ids";
import { LocalSession } from "./local";
import { Entry } from "./player/entry";
import { classCard, keptKey } from "./player/keys";
import { RemoteSession } from "./remote";
import type { Session } from "./session";

/** How long a first visit waits for the engine to be downloaded, before the server keeps the match. */
const DOWNLOAD_TIMEOUT_MS = 15_000;

async function createOnServer(settings: NewRoom): Promise<Id> {
  const token = settings.opponent === "bots" ? undefined : await keptKey();
  return (await api.create({ ...settings, token })).room;
}

/** A match that needs no second device is kept on this one, so that it outlasts the network. */
export async function createMatch(settings: NewRoom): Promise<Id> {
  if (settings.opponent === "friend") return createOnServer(settings);
  if (settings.opponent === "bot" && classCard.peek()) {
    // A pupil's next tablet will be another one. With no network, this one keeps the match after all.
    const room = await createOnServer(settings).catch(() => null);
    if (room) return room;
  }
  const local = startEngine(settings.opponent !== "local")
    .then((runs) => (runs ? import("./local/match") : null))
    .catch(() => null);
  const ready = await Promise.race([
    local,
    new Promise<null>((resolve) => setTimeout(resolve, DOWNLOAD_TIMEOUT_MS, null)),
  ]);
  if (ready) return ready.createLocalMatch(settings);
  return createOnServer(settings).catch(async (error) => {
    // A slow device may just not have had the time to start it.
    const late = failureOf(error).code === "unreachable" && (await local);
    if (late) return late.createLocalMatch(settings);
    throw error;
  });
}

/** `link` is a private link's token, and `seat` picks one for a player who holds both. The caller closes it. */
export function openSession(id: Id, link: string | null, seat?: Seat): Session {
  return isLocal(id) ? new LocalSession(id) : new RemoteSession(id, new Entry(id, link, seat));
}
