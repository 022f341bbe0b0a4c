import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const HASHED = /(-[\w-]{8})(\.(?:css|js|svg|wasm))\b/g;

/** Stands in front of a server, and passes its client off as one release after another, each with files of its own. */
export class Releases {
  /** Ends the name of every file, and is the build's. A release named `broken` has scripts that do nothing. */
  current = "first";
  /** The server behind it. Without one, it answers as a proxy does. */
  upstream: string | null = null;

  private readonly listener = createServer(async (request, response) => {
    try {
      const { status, headers, body } = await this.answer(request.url ?? "/");
      response.writeHead(status, headers).end(body);
    } catch {
      response.writeHead(502).end();
    }
  });

  /** Gives its address. */
  async start(): Promise<string> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  dispose(): void {
    this.listener.close().closeAllConnections();
  }

  private async answer(path: string) {
    const release = this.current;
    const isAsset = path.includes("/assets/");
    if (isAsset && !path.includes(`.${release}.`)) return { status: 404 };
    const found = await fetch(this.upstream + path.replace(`.${release}.`, "."));
    const kept = ["content-type", "cache-control", "content-security-policy"];
    const headers = Object.fromEntries([...found.headers].filter(([name]) => kept.includes(name)));
    if (/\.(png|wasm)$/.test(path))
      return { status: found.status, headers, body: Buffer.from(await found.arrayBuffer()) };
    const text = (await found.text())
      .replace(HASHED, `$1.${release}$2`)
      .replace(/("build"(?::| content=)")\w+/, `$1${release}`);
    return { status: found.status, headers, body: release === "broken" && /index-.*\.js$/.test(path) ? "" : text };
  }
}
