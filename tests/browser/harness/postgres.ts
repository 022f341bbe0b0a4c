import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";

function program(name: string): string {
  const newest = () => Math.max(...readdirSync("/usr/lib/postgresql").map(Number));
  return join(process.env.PG_BIN ?? `/usr/lib/postgresql/${newest()}/bin`, name);
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (which: string) => Number(execFileSync("id", [which, "postgres"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

/** A real PostgreSQL in a temporary folder. It listens on a Unix socket there, so it needs no free port. */
export class Postgres {
  private process: ChildProcess | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), "chautari-postgres-"));
  readonly url = `postgres:///postgres?user=chautari&host=${this.folder}`;

  async start(): Promise<this> {
    const user = owner();
    if (user) chownSync(this.folder, user.uid, user.gid);
    const options = { cwd: this.folder, env: {}, ...user };
    const settings = ["--pgdata=data", "--username=chautari", "--encoding=UTF8", "--no-locale", "--no-sync"];
    await promisify(execFile)(program("initdb"), settings, options);
    this.process = spawn(program("postgres"), ["-D", "data", "-h", "", "-k", this.folder], options);
    let log = "";
    this.process.stderr?.on("data", (chunk) => {
      log += chunk;
    });
    await expect.poll(() => log).toContain("ready to accept connections");
    return this;
  }

  async dispose(): Promise<void> {
    if (this.process?.kill("SIGQUIT")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true });
  }
}
