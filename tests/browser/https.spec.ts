import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { connect as connectHttp2 } from "node:http2";
import { createServer } from "node:https";
import { connect, type TLSSocket } from "node:tls";
import { test as base, button, expect, point, resign, status } from "./harness";
import { Pebble, selfSigned } from "./harness/pebble";
import { freePort } from "./harness/proxies";
import type { Server } from "./harness/server";

interface Fixtures {
  pebble: Pebble;
  /** A server for the domain `localhost`, whose authority is `pebble`. */
  certified(port: number, flags?: Record<string, string>): Promise<Server>;
}

const test = base.extend<Fixtures>({
  pebble: async ({ playwright: _ }, use) => {
    const pebble = new Pebble();
    await use(pebble);
    await pebble.dispose();
  },
  certified: ({ pebble, ownServer }, use) =>
    use((port, flags) => {
      const listen = { listen: `127.0.0.1:${port}`, "redirect-listen": "127.0.0.1:0" };
      const settings = { domain: "localhost", "acme-directory": pebble.directory, ...listen, ...flags };
      return ownServer(settings, { SSL_CERT_FILE: pebble.own.cert });
    }),
});
// Chromium can't be given a root for one test, so `serialAt` checks the chain.
test.use({ ignoreHTTPSErrors: true });

/** Fails unless the certificate is good for localhost under that root. */
async function serialAt(port: number, root: string | Buffer): Promise<string> {
  const socket = connect({ host: "127.0.0.1", port, servername: "localhost", ca: root });
  await once(socket, "secureConnect");
  const { serialNumber } = socket.getPeerCertificate();
  socket.destroy();
  return serialNumber;
}

test("a domain alone gives a round over HTTPS, and a restart keeps the certificate", async ({
  page,
  anotherBrowser,
  pebble,
  certified,
}) => {
  const port = await freePort();
  await pebble.start({ tlsPort: port });
  const server = await certified(port);
  await expect.poll(() => server.log).toContain("got a certificate");
  const serial = await serialAt(port, pebble.root);

  const plainPort = server.log.match(/redirecting to HTTPS.*:(\d+)/)?.[1];
  await page.goto(`http://localhost:${plainPort}/bagh-chal?lang=en`);
  await expect(page).toHaveURL(`https://localhost:${port}/bagh-chal?lang=en`);
  await page.getByText("A friend online").click();
  await button(page, "Play").click();
  const link = await page.getByLabel("Invite link").inputValue();
  expect(link).toContain(`https://localhost:${port}/r/`);
  const guest = await anotherBrowser();
  await guest.goto(link);
  const protocols = () =>
    performance.getEntries().flatMap((it) => (it instanceof PerformanceResourceTiming ? it.nextHopProtocol : []));
  expect([...new Set(await guest.evaluate(protocols))]).toEqual(["h2"]);
  await expect(guest.locator('meta[property="og:url"]')).toHaveAttribute("content", link);
  await button(guest, "Join").click();
  for (const player of [page, guest]) await expect(status(player)).toContainText("turn");
  const [goats, tigers] = (await status(page).innerText()).includes("Your turn") ? [page, guest] : [guest, page];
  await point(goats, "c3").click();
  await expect(point(tigers, "c3")).toHaveAttribute("aria-label", /goat/);
  await resign(tigers);
  await expect(status(goats)).toContainText("You win");

  await server.stop();
  await server.start();
  expect(await serialAt(port, pebble.root)).toBe(serial);
  // What `chautari health` asks.
  expect((await fetch(`http://127.0.0.1:${port}/healthz`, { redirect: "manual" })).status).toBe(200);

  await page.goto(server.admin("link").trim());
  await button(page, "Sign in this browser").click();
  const health = page.getByRole("listitem").filter({ hasText: "Certificate" });
  await expect(health).toContainText("It is valid until");
  await expect(health).toHaveAttribute("data-well", "true");
});

test("a certificate is renewed while the server runs", async ({ pebble, certified }) => {
  const port = await freePort();
  await pebble.start({ tlsPort: port, certificateValidityPeriod: 6 });
  await certified(port);
  const serials = new Set<string>();
  await expect(async () => expect(serials.add(await serialAt(port, pebble.root)).size).toBe(2)).toPass();
});

test("a failure to get a certificate names its likely cause", async ({ pebble, certified }) => {
  const closed = await freePort();
  await pebble.start({ tlsPort: closed });
  const unreached = await certified(0);
  await expect.poll(() => unreached.log).toContain("can't reach port 443 here");
  const cutOff = await certified(0, { "acme-directory": `https://127.0.0.1:${closed}/dir` });
  await expect.poll(() => cutOff.log).toContain("can't reach the authority");
});

test("an authority that asks to wait is waited for, and its reason is told", async ({ pebble, certified }) => {
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const keys = { cert: readFileSync(pebble.own.cert), key: readFileSync(pebble.own.key) };
  const refusal = { type: "urn:ietf:params:acme:error:rateLimited", detail: "too many failed authorizations (5)" };
  const authority = createServer(keys, (request, response) => {
    const refuses = request.method === "POST";
    response.writeHead(refuses ? 429 : 200, { "Replay-Nonce": "once", "Retry-After": "7200" });
    response.end(JSON.stringify(refuses ? refusal : { newNonce: url, newAccount: url, newOrder: url }));
  });
  await once(authority.listen(port, "127.0.0.1"), "listening");
  const server = await certified(0, { "acme-directory": url });
  await expect.poll(() => server.log).toMatch(/too many attempts have failed.*trying again in 2h/);
  authority.close();
});

test("a certificate of one's own is served, and taken up again when it changes", async ({ page, ownServer }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  const [first, next] = [selfSigned(outputDir, "first"), selfSigned(outputDir, "next")];
  await expect(ownServer({ "tls-cert": first.cert, "tls-key": next.key })).rejects.toThrow("not the certificate's");
  const server = await ownServer({ "tls-cert": first.cert, "tls-key": first.key });
  await serialAt(server.port, readFileSync(first.cert));
  const asChrome = { ca: readFileSync(first.cert), ecdhCurve: "X25519:P-256:P-384" };
  const session = connectHttp2(`https://localhost:${server.port}`, asChrome);
  const [settings] = await once(session, "remoteSettings");
  // The key that a browser offers in its first message, so that the handshake takes one round trip.
  expect((session.socket as TLSSocket).getEphemeralKeyInfo()).toMatchObject({ name: "X25519" });
  session.destroy();
  expect(settings).toMatchObject({ maxConcurrentStreams: 32, maxHeaderListSize: 32_768, enableConnectProtocol: false });
  await page.goto(`http://localhost:${server.port}/`);
  await expect(page).toHaveURL(`https://localhost:${server.port}/`);

  copyFileSync(next.cert, first.cert);
  copyFileSync(next.key, first.key);
  await expect(() => serialAt(server.port, readFileSync(next.cert))).toPass();
});
