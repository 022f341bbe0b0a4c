// A poor mobile link, as a TCP relay on loopback. It loses no packet, and has no slow start.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const BYTES_PER_MS = 400_000 / 8 / 1000;
const ROUND_TRIP_MS = 600;
const PACKET = 1448;
/** IP and TCP with timestamps, on each packet and on each acknowledgement. */
const HEADERS = 52;

/** One direction. The connections take turns, a packet each, and one that is closed gets no more. */
class Wire {
  #queues = new Map();
  #freeAt = 0;
  #timer = null;

  send(connection, size, deliver) {
    this.#queues.set(connection, [...(this.#queues.get(connection) ?? []), { size, deliver }]);
    if (this.#timer) return;
    this.#freeAt = performance.now();
    this.#next();
  }

  #next() {
    this.#timer = null;
    const [turn] = this.#queues;
    if (!turn) return;
    const [connection, [{ size, deliver }, ...rest]] = turn;
    this.#queues.delete(connection);
    if (rest.length > 0 && !connection.destroyed) this.#queues.set(connection, rest);
    this.#freeAt += size / BYTES_PER_MS;
    this.#timer = setTimeout(() => {
      setTimeout(deliver, ROUND_TRIP_MS / 2);
      this.#next();
    }, this.#freeAt - performance.now());
  }
}

export class PoorLink {
  /** Both ways, with the packets' headers. */
  bytes = 0;
  #up = new Wire();
  #down = new Wire();
  #sockets = new Set();
  #listener = createServer({ noDelay: true }, (near) => this.#accept(near));

  constructor(serverPort) {
    this.serverPort = serverPort;
  }

  /** Gives its port. */
  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return this.#listener.address().port;
  }

  /** A later visit finds no connection open. */
  hangUp() {
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  stop() {
    this.hangUp();
    this.#listener.close();
  }

  #accept(near) {
    const far = connect({ port: this.serverPort, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) this.#sockets.add(socket.on("error", () => {}));
    this.bytes += 3 * HEADERS;
    // TCP's handshake.
    setTimeout(() => this.#carry(near, far, this.#up), ROUND_TRIP_MS);
    this.#carry(far, near, this.#down);
  }

  #carry(from, to, wire) {
    from.on("data", (chunk) => {
      for (let at = 0; at < chunk.length; at += PACKET) {
        const packet = chunk.subarray(at, at + PACKET);
        wire.send(to, packet.length + HEADERS, () => {
          this.bytes += packet.length + 2 * HEADERS;
          to.write(packet);
        });
      }
    });
    from.on("close", () => wire.send(to, HEADERS, () => to.destroySoon()));
  }
}
