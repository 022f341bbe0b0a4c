import { expect, test, vi } from "vitest";
import { wholeRelease } from "../../web-client/src/service-worker/releases";

test("once the host has gone back from a broken release, the device starts the earlier one again", async () => {
  const match = async (_: string, { cacheName }: { cacheName: string }) =>
    cacheName === "partial" ? undefined : new Response();
  vi.stubGlobal("caches", { match });
  const startedBy = (own: string) => wholeRelease("https://play.test/", ["good", "broken", "partial"], own);

  expect(await startedBy("good")).toBe("good");
  expect(await startedBy("partial")).toBe("broken");
});
