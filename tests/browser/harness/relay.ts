import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** The network between a browser and a server, with its faults. */
export class Relay {
  url = "";
  /** As a proxy does that was not set up for WebSockets. */
  dropsUpgrade = false;
  /** The path of each request so far, a service worker's and a socket's too. */
  readonly requests: string[] = [];
  /** All that the server has sent. */
  bytesDown = 0;
  private refusing = false;
  private readonly links = new Set<{ near: Socket; far: Socket; up: boolean; down: boolean }>();
  private readonly listener = createServer((near) => this.link(near));

  constructor(private readonly port: number) {}

  async start(): Promise<this> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
    return this;
  }

  /** Open sockets carry nothing more, and neither end is told. With `replies`, the server still hears the browser. */
  silence(lost: "all" | "replies" = "all"): void {
    for (const link of this.links) Object.assign(link, { up: lost === "replies", down: false });
  }

  /** Closes the server's end of the silenced sockets. */
  buryTheSilent(): void {
    for (const link of this.links) if (!link.down) link.far.destroy();
  }

  /** Closes all, and refuses more until `mend`. */
  cut(): void {
    this.refusing = true;
    this.listener.emit("cut");
  }

  mend(): void {
    this.refusing = false;
  }

  dispose(): void {
    this.cut();
    this.listener.close();
  }

  private link(near: Socket): void {
    if (this.refusing) {
      near.destroy();
      return;
    }
    const far = connect(this.port, "127.0.0.1");
    const link = { near, far, up: true, down: true };
    near.on("data", (chunk) => {
      const text = chunk.toString("latin1");
      this.requests.push(...(text.match(/^(?:GET|POST) (\S+)/)?.slice(1) ?? []));
      if (/^upgrade: websocket/im.test(text)) this.links.add(link);
      if (link.up) far.write(this.dropsUpgrade ? text.replace(/^upgrade: .*\r\n/im, "") : text, "latin1");
    });
    far.on("data", (chunk) => {
      this.bytesDown += chunk.length;
      if (link.down) near.write(chunk);
    });
    near.on("error", () => {}).on("close", () => link.up && far.destroy());
    far.on("error", () => {}).on("close", () => link.down && near.end());
    this.listener.setMaxListeners(0).once("cut", () => {
      near.destroy();
      far.destroy();
    });
  }
}
