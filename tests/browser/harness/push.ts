import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Page } from "@playwright/test";

/** Stands on loopback for a browser's push service, which a test can't reach, and for its link to the browser. */
export class PushService {
  origin = "";
  private readonly keys = createECDH("prime256v1");
  private readonly publicKey = this.keys.generateKeys();
  private readonly auth = randomBytes(16);
  private deliver = async (_text: string) => {};
  private readonly server = createServer(async (request, response) => {
    await this.deliver(this.decrypt(await buffer(request)));
    response.writeHead(201).end();
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1").unref(), "listening");
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  /** From now on the page subscribes here, and what comes goes to the service worker with this scope. */
  async serve(page: Page, site: string, scope = ""): Promise<void> {
    const keys = { p256dh: this.publicKey.toString("base64url"), auth: this.auth.toString("base64url") };
    const subscription = JSON.stringify({ endpoint: `${this.origin}/phone`, expirationTime: null, keys });
    await page.addInitScript(`
      PushManager.prototype.getSubscription = async () => null;
      PushManager.prototype.subscribe = async () => ({ toJSON: () => (${subscription}) });
    `);
    const devtools = await page.context().newCDPSession(page);
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      for (const { registrationId, scopeURL } of registrations) {
        if (scopeURL !== `${site}/${scope}`) continue;
        this.deliver = async (data) => {
          await devtools
            .send("ServiceWorker.deliverPushMessage", { origin: site, registrationId, data })
            .catch(() => {});
        };
      }
    });
    await devtools.send("ServiceWorker.enable");
  }

  private decrypt(message: Buffer): string {
    const [salt, sender, record] = [message.subarray(0, 16), message.subarray(21, 86), message.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.publicKey, sender]);
    const secret = Buffer.from(hkdfSync("sha256", this.keys.computeSecret(sender), this.auth, info, 32));
    const derive = (name: string, size: number) =>
      Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${name}\0`, size));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(record.subarray(-16));
    return Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()])
      .subarray(0, -1)
      .toString();
  }
}
