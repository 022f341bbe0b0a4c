import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { freePort } from "./proxies";

/** Makes `NAME.crt` and `NAME.key` for localhost, and gives their paths. */
export function selfSigned(folder: string, name: string): { cert: string; key: string } {
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name}
    -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost,IP:127.0.0.1`;
  execFileSync("openssl", [...request.split(/\s+/), "-out", cert, "-keyout", key], { stdio: "ignore" });
  return { cert, key };
}

/** Let's Encrypt's test authority, on loopback. Ask it only for `localhost`, which it can check without DNS. */
export class Pebble {
  directory = "";
  /** What it issues leads back to this, in PEM form. */
  root = "";
  log = "";
  private process: ChildProcess | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), "chautari-pebble-"));
  /** Of its own API. */
  readonly own = selfSigned(this.folder, "pebble");

  /** `tlsPort` stands for 443. */
  async start(settings: { tlsPort: number; certificateValidityPeriod?: number }): Promise<void> {
    const [api, management] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
    const addresses = { listenAddress: api, managementListenAddress: management };
    const pebble = { ...settings, ...addresses, certificate: this.own.cert, privateKey: this.own.key };
    writeFileSync(join(this.folder, "config"), JSON.stringify({ pebble }));
    const env = { PATH: process.env.PATH, PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" };
    this.process = spawn("pebble", ["-config", "config"], { cwd: this.folder, env });
    this.process.stdout?.on("data", (chunk) => {
      this.log += chunk;
    });
    this.directory = `https://${api}/dir`;
    await expect(async () => {
      await this.fetch(this.directory);
      this.root = await this.fetch(`https://${management}/roots/0`);
    }).toPass();
  }

  async dispose(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true });
  }

  private async fetch(url: string): Promise<string> {
    const [response] = await once(get(url, { ca: readFileSync(this.own.cert) }), "response");
    return text(response);
  }
}
