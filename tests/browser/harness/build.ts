import { execFileSync } from "node:child_process";

/** Runs before the tests, so that none of them meets a stale binary. `CHAUTARI_BIN` names one to use as it is. */
export default function build(): void {
  if (process.env.CHAUTARI_BIN) return;
  execFileSync("cargo", ["build", "--locked"], { cwd: new URL("../../..", import.meta.url), stdio: "inherit" });
}
