import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { hullsOf, indexOf, isDefeated, shoot, UNSHOT } from "./rules.js";

const seaBattle = {
  name: "sea-battle",
  disableUndo: true,
  // The fleets are kept as text, which spares every move a draft of each ship.
  setup: (_, fleets) => ({ seas: fleets.map((ships) => ({ cells: UNSHOT, hulls: JSON.stringify(hullsOf(ships)) })) }),
  playerView: ({ G, playerID }) => ({
    seas: G.seas.map((sea, seat) => (String(seat) === playerID ? sea : { cells: sea.cells })),
  }),
  moves: {
    shoot: {
      client: false,
      move({ G, playerID, events }, cell) {
        const sea = G.seas[1 - Number(playerID)];
        const [hulls, index] = [JSON.parse(sea.hulls), indexOf(cell)];
        const cells = shoot(sea.cells, hulls, index);
        if (!cells) return INVALID_MOVE;
        sea.cells = cells;
        if (cells[index] === "o") events.endTurn();
        else if (isDefeated(cells, hulls)) events.endGame({ winner: playerID });
      },
    },
  },
};

// No heartbeat falls within a run, so that only moves are paid for.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });
const server = Server({ games: [seaBattle], origins: false, transport });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
