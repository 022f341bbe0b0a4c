import { expect, test, vi } from "vitest";
import type { Reply } from "../../web-client/src/session/engine-worker";

vi.mock("chautari-wasm/weights", () => ({ default: "weights.bin" }));
vi.mock("chautari-wasm", () => {
  let hasWeights = false;
  return {
    default: async () => {},
    ask: () => (hasWeights ? "fine" : "rough"),
    missed_weights: () => !hasWeights,
    supply_weights: () => {
      hasWeights = true;
    },
  };
});

test("an answer that was made without the weights says so, and the next question fetches them again", async () => {
  const worker = { onmessage: (_: object) => {}, postMessage: (_: Reply) => {} };
  vi.stubGlobal("self", worker);
  vi.stubGlobal("fetch", vi.fn().mockRejectedValueOnce(new TypeError("offline")).mockResolvedValue(new Response("")));
  await import("../../web-client/src/session/engine-worker");
  const review = () =>
    new Promise<Reply>((resolve) => {
      worker.postMessage = resolve;
      worker.onmessage({ data: { name: "review", argument: "1", context: "" } });
    });

  expect(await review()).toEqual({ answer: "rough", isRough: true });
  expect(await review()).toEqual({ answer: "fine" });
});
