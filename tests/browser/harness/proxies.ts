import { type ChildProcess, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { type EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { connect as connectSecurely } from "node:tls";
import { expect } from "@playwright/test";

const GUIDE = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");

/** The hosting guide's snippet in that language, pointed at the server on `port`. */
export function snippet(language: "nginx" | "caddyfile", port: number): string {
  const text = GUIDE.split(`\`\`\`${language}\n`)[1]?.split("```")[0];
  if (!text) throw new Error(`docs/hosting.md has no ${language} snippet`);
  return text.replace("127.0.0.1:8080", `127.0.0.1:${port}`);
}

/** Below the ports that the system hands out, so that nothing takes it before its owner listens. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    const listener = createServer().listen(port, "127.0.0.1");
    if (!(await happens(listener, "listening"))) continue;
    await once(listener.close(), "close");
    return port;
  }
}

/** False if an error comes first. */
function happens(emitter: EventEmitter, event: string): Promise<boolean> {
  return once(emitter, event).then(
    () => true,
    () => false,
  );
}

/** A real nginx or Caddy on loopback, which keeps all its files in a folder of its own. */
export class ReverseProxy {
  private process: ChildProcess | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), "chautari-proxy-"));

  /** The port comes first, since a server is told its public URL before its proxy can be told of it. */
  private constructor(readonly port: number) {}

  static async reserve(): Promise<ReverseProxy> {
    return new ReverseProxy(await freePort());
  }

  /** `locations` goes inside the `server` block. */
  runNginx(locations: string): Promise<void> {
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    const config = `
      daemon off;
      master_process off;
      pid pid;
      error_log stderr notice;
      events {}
      http {
        access_log off;
        proxy_max_temp_file_size 0;
        ${folders.join(" ")}
        server {
          listen 127.0.0.1:${this.port};
          ${locations}
        }
      }`;
    return this.run("nginx", ["-p", this.folder, "-e", "stderr", "-c"], config, false);
  }

  /** Its certificates come from an authority of its own, which it adds to no trust store. */
  runCaddy(site: string): Promise<void> {
    const options = `{
      admin off
      local_certs
      skip_install_trust
      auto_https disable_redirects
      default_bind 127.0.0.1
      https_port ${this.port}
    }`;
    const flags = ["run", "--adapter", "caddyfile", "--config"];
    return this.run("caddy", flags, `${options}\n${site}`, true);
  }

  async dispose(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true });
  }

  private async run(program: string, flags: string[], config: string, secure: boolean): Promise<void> {
    const file = join(this.folder, "config");
    writeFileSync(file, config);
    // Debian keeps nginx where only root's PATH leads.
    const env = { HOME: this.folder, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
    this.process = spawn(program, [...flags, file], { env });
    let log = "";
    this.process.stderr?.on("data", (chunk) => {
      log += chunk;
    });
    await once(this.process, "spawn");
    await expect.poll(async () => (await this.answers(secure)) || log, { intervals: [50] }).toBe(true);
  }

  /** Caddy logs its certificate before it serves it, so only a handshake shows that it is ready. */
  private async answers(secure: boolean): Promise<boolean> {
    const to = { host: "127.0.0.1", port: this.port };
    const socket = secure
      ? connectSecurely({ ...to, servername: "example.test", rejectUnauthorized: false })
      : connect(to);
    return happens(socket, secure ? "secureConnect" : "connect").finally(() => socket.destroy());
  }
}
