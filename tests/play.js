// Usage: node tests/play.js URL [--interrupted]
//
// Loads the client and plays a whole match of Sea Battle on the server at URL. With --interrupted it prints
// "halfway", waits for the server to go away and come back, and checks that no acknowledged move was lost.
import assert from "node:assert/strict";
import { on, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

const [url, interrupted] = process.argv.slice(2);
const HALFWAY_TURN = 20;

setTimeout(() => assert.fail("the match did not end in time"), 120_000).unref();

async function request(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(new URL(path, `${url}/`), body && post);
  assert(response.ok, `${path} answered ${response.status}`);
  return response;
}

async function loadClient() {
  const page = await (await request("")).text();
  const files = page.match(/assets\/[^"]+/g) ?? [];
  assert(
    files.some((file) => file.endsWith(".js")),
    "the page names no script",
  );
  for (const file of files) assert.notEqual(await (await request(file)).text(), "");
}

async function sit(room, token) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/${room}/socket`);
  const messages = on(socket, "message");
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", token }));

  /** Gives the `seq` under which the action was stored. */
  async function act(turn, action) {
    socket.send(JSON.stringify({ type: "act", id: "1", round: 1, turn, action }));
    for (;;) {
      const reply = JSON.parse((await messages.next()).value[0]);
      assert.notEqual(reply.type, "error", reply.message);
      if (reply.type === "ok") return reply.seq;
    }
  }
  return { act, closed, leave: () => socket.close() };
}

async function serverIsBack() {
  while (!(await request("healthz").catch(() => false))) await sleep(100);
}

await loadClient();
const host = await (await request("api/rooms", { game: "sea_battle" })).json();
const guest = await (await request(`api/rooms/${host.room}/join`, {})).json();
const sitBoth = () => Promise.all([host, guest].map(({ token }) => sit(host.room, token)));
const look = async () => (await request(`api/rooms/${host.room}`)).json();

let players = await sitBoth();
for (const player of players) await player.act(0, { type: "ready" });

let state = await look();
while (state.status === "playing") {
  const [seat] = state.awaiting;
  const unknown = state.view.seas[1 - seat].cells.indexOf(".");
  const cell = `${"ABCDEFGHIJ"[unknown % 10]}${Math.floor(unknown / 10) + 1}`;
  const seq = await players[seat].act(state.turn, { type: "shoot", cell });
  if (interrupted && state.turn === HALFWAY_TURN) {
    console.log("halfway");
    await Promise.all(players.map(({ closed }) => closed));
    await serverIsBack();
    players = await sitBoth();
  }
  const turn = state.turn + 1;
  state = await look();
  assert.deepEqual([state.seq, state.turn], [seq, turn], "an acknowledged shot is missing");
}
assert.equal(state.results[0].reason, "fleet_sunk");
for (const player of players) player.leave();
console.log(`seat ${state.winner} won after ${state.turn} shots`);
