// Reads every Compose file and profile with `docker compose config`, which needs no Docker engine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const SETTINGS = "CHAUTARI_PASSWORD='mari gold #7'\nCHAUTARI_CHAT=off\n";
const DOMAIN = "CHAUTARI_DOMAIN=example.org\n";

/** The services as Compose would run them, with `env` as the file .env. */
function services(file, env) {
  const cwd = mkdtempSync(join(tmpdir(), "chautari-compose-"));
  try {
    copyFileSync(new URL(`../${file}`, import.meta.url), join(cwd, "compose.yaml"));
    if (env) writeFileSync(join(cwd, ".env"), env);
    const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd }, stdio: "pipe" };
    const { services, networks } = JSON.parse(execFileSync("docker-compose", ["config", "--format", "json"], options));
    assert.match(networks.default.ipam.config[0].subnet, /^fd.*\/64$/, "Docker before 27 needs an IPv6 subnet");
    return services;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function assertBehindCaddy({ environment }) {
  assert.equal(environment.CHAUTARI_PASSWORD, "mari gold #7");
  assert.equal(environment.CHAUTARI_CHAT, "off");
  assert.equal(environment.CHAUTARI_DOMAIN ?? "", "");
  assert.equal(environment.CHAUTARI_PUBLIC_URL, "https://example.org");
  assert.match(environment.CHAUTARI_TRUSTED_PROXIES, /172.16.0.0\/12/);
}

test("with no .env, one server is open to the network and trusts no proxy", () => {
  const { chautari, ...others } = services("compose.yaml");
  assert.deepEqual(others, {});
  assert.equal(chautari.ports[0].host_ip, undefined);
  assert.equal(chautari.environment.CHAUTARI_TRUSTED_PROXIES, "");
});

test("with a domain, Caddy is the only way in, and every setting in .env counts", () => {
  const { chautari, caddy } = services("compose.yaml", `${SETTINGS}${DOMAIN}COMPOSE_PROFILES=tls\n`);
  assertBehindCaddy(chautari);
  assert.equal(chautari.ports[0].host_ip, "127.0.0.1");
  assert.ok(caddy.command.includes("--from=example.org"));
});

test("every setting reaches the server, but for its port, its own HTTPS and the image's check of the volume", () => {
  const reference = readFileSync(new URL("../docs/hosting-reference.md", import.meta.url), "utf8");
  const flags = [...reference.matchAll(/^\| `--.*? \|/gm)].flatMap(([cell]) => cell.match(/(?<=`--)[\w-]+/g));
  const names = flags
    .filter((flag) => !/^(listen|domain|acme-.*|tls-.*|redirect-listen|require-volume)$/.test(flag))
    .map((flag) => `CHAUTARI_${flag.toUpperCase().replaceAll("-", "_")}`);
  const { environment } = services("compose.yaml", names.map((name) => `${name}=${name}\n`).join("")).chautari;
  assert.deepEqual(environment, Object.fromEntries(names.map((name) => [name, name])));
});

test("a host's own address and proxies win, from a file that Windows saved", () => {
  const env = `\uFEFFCHAUTARI_PUBLIC_URL=https://example.org/games\r\nCHAUTARI_TRUSTED_PROXIES=172.18.0.1\r\n`;
  const { environment } = services("compose.yaml", env).chautari;
  assert.equal(environment.CHAUTARI_PUBLIC_URL, "https://example.org/games");
  assert.equal(environment.CHAUTARI_TRUSTED_PROXIES, "172.18.0.1");
});

test("the cluster's nodes get every setting, and it does not start without its two", () => {
  const file = "deploy/cluster/compose.yaml";
  const { node1, node2 } = services(file, `${SETTINGS}${DOMAIN}POSTGRES_PASSWORD=abc123\n`);
  for (const node of [node1, node2]) assertBehindCaddy(node);
  assert.throws(() => services(file, DOMAIN), /POSTGRES_PASSWORD/);
  assert.throws(() => services(file, "POSTGRES_PASSWORD=abc123\n"), /CHAUTARI_DOMAIN/);
});
