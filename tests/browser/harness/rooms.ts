import { once } from "node:events";
import type { Page } from "@playwright/test";
import { WebSocket } from "ws";
import type { Created, Joined, SeaBattleView, ServerMessage, Ship, State } from "../../../web-client/src/wire";
import type { Server } from "./server";

export async function post<T>(server: Server, path: string, body: object): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`${server.url}/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as T;
}

/** A place in a room. Without a token it is a spectator's. */
export interface Ticket {
  server: Server;
  room: string;
  token: string | null;
}

/** `settings` is the body of `POST /api/rooms`. The host moves first unless it says otherwise. */
export async function createRoom(server: Server, settings: object): Promise<Ticket> {
  const { room, token } = await post<Created>(server, "rooms", { first: "host", ...settings });
  return { server, room, token };
}

/** A room in which Asha has invited Bikash, and he has joined. */
export async function createMatch(server: Server, settings: object): Promise<[host: Ticket, guest: Ticket]> {
  const host = await createRoom(server, { name: "Asha", ...settings });
  return [host, await joinRoom(host)];
}

export async function joinRoom(host: Ticket, name = "Bikash"): Promise<Ticket> {
  const { token } = await post<Joined>(host.server, `rooms/${host.room}/join`, { name });
  return { ...host, token };
}

/** Opens the room by its private link, and waits for the playing screen. */
export async function sit(page: Page, { server, room, token }: Ticket, base = server.url): Promise<void> {
  await page.goto(`${base}/r/${room}${token ? `#seat=${token}` : ""}`);
  await page.getByRole("status").waitFor();
}

/** What a spectator sees now. */
export async function stateOf({ server, room }: Ticket): Promise<State> {
  return (await (await fetch(`${server.url}/api/rooms/${room}`)).json()) as State;
}

export function cellsOf({ bow, size, dir }: Ship): string[] {
  const [column, row] = [bow.charCodeAt(0), Number(bow.slice(1))];
  return Array.from({ length: size }, (_, step) =>
    dir === "across" ? String.fromCharCode(column + step) + row : String.fromCharCode(column) + (row + step),
  );
}

/** Sends a command for the round and turn in play, over a socket of its own, and gives the state after it. */
export async function command({ server, room, token }: Ticket, body?: object): Promise<State> {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/rooms/${room}/socket`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", token }));
  let state: State | undefined;
  let stored = body ? Number.POSITIVE_INFINITY : 0;
  return new Promise<State>((resolve, reject) => {
    socket.on("error", reject).on("message", (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      if (message.type === "error") reject(new Error(message.message));
      if (message.type === "ok") stored = message.seq;
      if (message.type === "state") {
        const { round, turn } = message;
        const context = { act: { round, turn }, offer: { round }, resign: { round } }[Object(body).type as string];
        if (!state && body) socket.send(JSON.stringify({ id: "1", ...context, ...body }));
        state = message;
      }
      if (state && state.seq >= stored) resolve(state);
    });
  }).finally(() => socket.close());
}

export function act(ticket: Ticket, action: object): Promise<State> {
  return command(ticket, { type: "act", action });
}

/** Plays Bagh-Chal moves, each by the next of `players` in turn. */
export async function playMoves(players: Ticket[], moves: string[]): Promise<void> {
  for (const [index, move] of moves.entries()) {
    await act(players[index % players.length] as Ticket, { type: "move", move });
  }
}

/** The cells of the ticket holder's own ships. */
export async function fleetOf(ticket: Ticket): Promise<string[]> {
  const { view, you } = await command(ticket);
  return (view as SeaBattleView).seas[you ?? 0].ships.flatMap(cellsOf);
}
