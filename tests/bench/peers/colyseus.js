import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hullsOf, indexOf, isDefeated, shoot, UNSHOT } from "./rules.js";

const Sea = schema({ cells: t.string(), ships: t.string().view() }, "Sea");
const State = schema({ turn: t.uint8(), shooter: t.uint8(), over: t.boolean(), seas: t.array(Sea) }, "State");

class SeaBattle extends Room {
  maxClients = 2;
  state = new State({ turn: 0, shooter: 0, over: false });
  hulls = [];

  onCreate() {
    // Without a patch rate, a room ticks its clock 60 times a second unless it has a timestep. So it
    // gets one, which is then cancelled: an idle room has no timer at all.
    this.setTimestep(() => {});
    this.patchRate = null;
    this.setTimestep();
    this.onMessage("shoot", (client, cell) => this.shoot(client, cell));
  }

  onJoin(client, { ships }) {
    const sea = new Sea({ cells: UNSHOT, ships: JSON.stringify(ships) });
    client.userData = this.state.seas.push(sea) - 1;
    client.view = new StateView();
    client.view.add(sea);
    this.hulls.push(hullsOf(ships));
    this.broadcastPatch();
  }

  shoot(client, cell) {
    const { state } = this;
    const [target, index] = [1 - state.shooter, indexOf(cell)];
    const mayShoot = client.userData === state.shooter && state.seas.length === 2 && !state.over;
    const cells = mayShoot && shoot(state.seas[target].cells, this.hulls[target], index);
    if (!cells) return client.error(400, "illegal shot");
    state.turn += 1;
    state.seas[target].cells = cells;
    if (cells[index] === "o") state.shooter = target;
    else state.over = isDefeated(cells, this.hulls[target]);
    this.broadcastPatch();
  }
}

// No heartbeat, so that only moves are paid for.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("sea-battle", SeaBattle);
await server.listen(0, "127.0.0.1");

export const url = `http://127.0.0.1:${transport.server.address().port}`;
console.log(`listening on ${url}`);
