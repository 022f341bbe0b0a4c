import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.CHAUTARI_BIN ?? fileURLToPath(new URL("../../../target/debug/chautari", import.meta.url));

const DEFAULT_FLAGS = { listen: "127.0.0.1:0", "bot-delay-ms": "0", "rate-limits": "off", tablebase: "off" };

/** By name, without the dashes. */
export type Flags = Record<string, string>;

/** The real binary, on a port and a database of its own. */
export class Server {
  /** Without a slash at the end. */
  url = "";
  port = 0;
  log = "";
  private process: ChildProcess | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), "chautari-browser-"));
  private readonly flags: Flags;

  constructor(
    flags: Flags = {},
    private readonly variables: Record<string, string> = {},
  ) {
    this.flags = { ...DEFAULT_FLAGS, database: join(this.folder, "chautari.db"), ...flags };
  }

  /** After `stop`, it comes back on the same port with the same database, and with any `changed` flags. */
  async start(changed: Flags = {}): Promise<this> {
    Object.assign(this.flags, changed);
    const flags = Object.entries(this.flags).flatMap(([name, value]) => [`--${name}`, value]);
    // With SIGXFSZ ignored, a write beyond the limit of `fillDisk` fails instead of ending the process.
    const child = spawn("sh", ["-c", `trap '' XFSZ; exec "$0" "$@"`, BINARY, ...flags], {
      env: { ...process.env, ...this.variables },
    });
    this.process = child;
    child.stderr.on("data", (chunk) => {
      this.log += chunk;
    });
    const line = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once("line", resolve);
      child.once("close", () => reject(new Error(`${BINARY} did not start: ${this.log}`)));
    });
    this.url = line.replace("listening on ", "");
    this.port = Number(new URL(this.url).port);
    this.flags.listen = `127.0.0.1:${this.port}`;
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
    this.process = undefined;
  }

  admin(...words: string[]): string {
    return execFileSync(BINARY, ["admin", `--database=${this.flags.database}`, ...words], {
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  /** While the disk is full, every write of the server's fails. */
  fillDisk(full: boolean): void {
    execFileSync("prlimit", [`--pid=${this.process?.pid}`, `--fsize=${full ? 0 : "unlimited"}:`]);
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true });
  }
}
