import { signal } from "@preact/signals";
import { hasLeft, stored } from "../platform/storage";
import type { ChatPage, Code, Created, Hint, Joined, Moves, NewRoom, Refusal, Replay, Site, State } from "../wire";

/** Why a request failed: the server's own refusal, or `unreachable` if the answer, if any, was not the server's. */
export interface Failure {
  code: Code | "unreachable";
  rule?: string;
  message?: string;
}

export class Refused extends Error {
  constructor(
    readonly refusal: Refusal,
    /** Set where the same request may succeed after so many seconds. */
    readonly retryAfter?: number,
  ) {
    super(refusal.message);
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refused ? error.refusal : { code: "unreachable" };
}

const REQUEST_TIMEOUT_MS = 15_000;
const LONGEST_RETRYING_MS = 60_000;
/** A proxy's own limits, which it tells in a page of HTML. */
const PROXY_CODES: Record<number, Code> = { 413: "too_large", 429: "rate_limited" };

const sitePassword = stored("site-password", "");

/** Resolves with null if the visitor gives none. */
type PasswordPrompt = (wasWrong: boolean) => Promise<string | null>;

let askPassword: PasswordPrompt = async () => null;

export function setPasswordPrompt(prompt: PasswordPrompt): void {
  askPassword = prompt;
}

interface Credentials {
  /** Sent as `Authorization`. A POST about a room or a tournament has its token in the body. */
  token?: string;
  /** The site's password, as the visitor has just typed it. */
  typed?: string;
}

/** How many requests are waiting out a rate limit. */
export const heldBack = signal(0);

/** A rate limit that will soon pass is waited out. The server has done nothing of a request that it refused so. */
export async function request<T>(path: string, body?: object, token?: string): Promise<T> {
  const end = Date.now() + LONGEST_RETRYING_MS;
  for (let tries = 1; ; tries++) {
    try {
      return await requestOnce<T>(path, body, { token });
    } catch (error) {
      if (!(error instanceof Refused && error.refusal.code === "rate_limited" && error.retryAfter)) throw error;
      // Chance keeps a class that was refused together from coming back together.
      const wait = (error.retryAfter + tries * Math.random()) * 1000;
      if (Date.now() + wait > end) throw error;
      heldBack.value++;
      await new Promise((resolve) => setTimeout(resolve, wait));
      heldBack.value--;
    }
  }
}

/**
 * For a caller that asks again by itself, or has no use for a late answer. If it takes the site's password, the
 * visitor is asked for that, and the request is made again.
 */
export async function requestOnce<T>(path: string, body?: object, { token, typed }: Credentials = {}): Promise<T> {
  if (hasLeft()) throw new Error("this page's player has left");
  const password = encodeURIComponent(typed ?? sitePassword.value);
  const bearer = token ? { Authorization: `Bearer ${token}` } : undefined;
  const headers = { "Content-Type": "application/json", ...bearer, ...(password && { "Chautari-Password": password }) };
  const how = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers: bearer };
  const response = await fetch(`api/${path}`, {
    cache: "no-store",
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    ...how,
  });
  if (response.ok && typed) sitePassword.set(typed);
  if (response.ok) return response.status === 204 ? (null as T) : response.json();
  const answer = await response.json().catch(() => ({ code: PROXY_CODES[response.status], message: "" }));
  if (answer.code === "needs_password") {
    const another = await askPassword(typed !== undefined);
    if (another !== null) return requestOnce(path, body, { typed: another });
  }
  if (typeof answer.code !== "string") throw new Error(response.statusText);
  throw new Refused(answer, Number(response.headers.get("Retry-After")) || undefined);
}

export const api = {
  site: () => requestOnce<Site>("site"),
  create: (room: NewRoom) => request<Created>("rooms", room),
  state: (room: string) => request<State>(`rooms/${room}`),
  join: (room: string, token: string, name?: string) => request<Joined>(`rooms/${room}/join`, { token, name }),
  chat: (room: string, token: string, before: number) =>
    request<ChatPage>(`rooms/${room}/chat?before=${before}`, undefined, token),
  moves: (room: string) => request<Moves>(`rooms/${room}/moves`),
  hint: (room: string) => request<Hint>(`rooms/${room}/hint`),
  record: (room: string) => request<unknown>(`rooms/${room}/record`),
  replay: (room: string, round: number) => request<Replay>(`rooms/${room}/replay?round=${round}`),
  review: (room: string, round: number) => request<unknown>(`rooms/${room}/review?round=${round}`),
  reviewsAhead: async (room: string) =>
    (await requestOnce<{ ahead: number | null }>(`rooms/${room}/review/progress`)).ahead,
  isHealthy: () =>
    fetch("healthz", { cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    ),
  /** A browser is never told why a socket failed to open, but a plain request to its address is. */
  socketFailure: (path: string) => requestOnce<never>(`${path}/socket`).catch((error) => failureOf(error).code),
};
