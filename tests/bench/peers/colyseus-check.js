// The load generator does not decode Colyseus's patches in full. This shows, through the real client,
// that the game works and hides each fleet from the opponent.

import assert from "node:assert/strict";
import { Client } from "@colyseus/sdk";
import { url } from "./colyseus.js";

function until(room, holds) {
  return new Promise((resolve) => {
    const look = () => holds(room.state) && resolve();
    room.onStateChange(look);
    look();
  });
}

setTimeout(() => assert.fail("Colyseus did not answer"), 60_000);
const fleets = ["A1", "J10"].map((bow) => [{ bow, size: 1, dir: "across" }]);
const client = new Client(url);
const host = await client.create("sea-battle", { ships: fleets[0] });
const rooms = [host, await client.joinById(host.roomId, { ships: fleets[1] })];
await Promise.all(rooms.map((room) => until(room, (state) => state?.seas?.length === 2)));
host.send("shoot", "B1");
for (const [seat, room] of rooms.entries()) {
  await until(room, (state) => state.turn === 1);
  assert.equal(room.state.seas[1].cells.slice(0, 3), ".o.");
  assert.deepEqual(JSON.parse(room.state.seas[seat].ships), fleets[seat]);
  assert.equal(room.state.seas[1 - seat].ships, undefined);
}
process.exit(0);
