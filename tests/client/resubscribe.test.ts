import { expect, test, vi } from "vitest";
import { resubscribe } from "../../web-client/src/service-worker/resubscribe";

test("a subscription that the browser has replaced is told to the server for the current player alone", async () => {
  const subscription = { endpoint: "https://push.test/new" };
  const told: unknown[] = [];
  vi.stubGlobal("fetch", async (url: string, sent?: RequestInit) => {
    if (url === "https://play.test/games/api/site") return Response.json({ push_key: "site-key" });
    if (url === "https://play.test/games/api/keyring") return Response.json({ keys: ["one", "two"] });
    told.push([url, new Headers(sent?.headers).get("Authorization"), JSON.parse(String(sent?.body))]);
    return new Response(null, { status: 204 });
  });
  const subscribe = vi.fn(async () => ({ toJSON: () => subscription }));
  const registration = {
    scope: "https://play.test/games/",
    pushManager: { getSubscription: async () => null, subscribe },
  };

  await resubscribe(registration as unknown as ServiceWorkerRegistration, "ne");
  expect(subscribe).toHaveBeenCalledWith({ userVisibleOnly: true, applicationServerKey: "site-key" });
  const [url, body] = ["https://play.test/games/api/player/push", { subscription, language: "ne" }];
  expect(told).toEqual([[url, "Bearer one", body]]);
});
