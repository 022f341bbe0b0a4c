import { stored } from "../browser/storage";
import type { RuleSet } from "../games/game";
import type { Moves } from "../session/session";
import type {
  BaghChalPosition,
  ClockSetting,
  Code,
  Created,
  Joined,
  Level,
  Opponent,
  Refusal,
  Replay,
  Site,
  State,
} from "../wire";

/** Why a request failed: the server's own code, or `unreachable` if the answer, if any, was not the server's. */
export type Failure = Code | "unreachable";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refused ? error.refusal.code : "unreachable";
}

const PATIENCE_MS = 15_000;

const sitePassword = stored("site-password", "");

/** If it takes the site's password, the visitor is asked for that, and the request is made again. */
export async function request<T>(path: string, body?: object, typed?: string): Promise<T> {
  const password = encodeURIComponent(typed ?? sitePassword.value);
  const headers = { "Content-Type": "application/json", ...(password && { "Chautari-Password": password }) };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS), ...post });
  const answer = response.status === 204 ? null : await response.json();
  if (response.ok && typed) sitePassword.set(typed);
  if (response.ok) return answer;
  if (answer.code === "needs_password") {
    const { askPassword } = await import("../screens/site/password");
    const another = await askPassword(typed !== undefined);
    if (another !== null) return request(path, body, another);
  }
  throw typeof answer.code === "string" ? new Refused(answer) : new Error(response.statusText);
}

export interface NewRoom {
  game: State["game"];
  rules: RuleSet;
  rounds: number;
  opponent: Opponent;
  first: "host" | "guest" | "random";
  level?: Level;
  clock?: ClockSetting;
  start?: BaghChalPosition;
  name?: string;
  guest_name?: string;
}

export const api = {
  site: () => request<Site>("site"),
  create: (room: NewRoom) => request<Created>("rooms", room),
  state: (room: string) => request<State>(`rooms/${room}`),
  join: (room: string, token: string, name?: string) => request<Joined>(`rooms/${room}/join`, { token, name }),
  moves: (room: string) => request<Moves>(`rooms/${room}/moves`),
  replay: (room: string, round: number) => request<Replay>(`rooms/${room}/replay?round=${round}`),
  review: (room: string, round: number) => request<unknown>(`rooms/${room}/review?round=${round}`),
  reviewsAhead: async (room: string) =>
    (await request<{ ahead: number | null }>(`rooms/${room}/review/progress`)).ahead,
  isHealthy: () =>
    fetch("healthz", { cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    ),
  /** A browser is never told why a socket failed to open, but a plain request to its address is. */
  socketFailure: (path: string) => request<never>(`${path}/socket`).catch(failureOf),
};
