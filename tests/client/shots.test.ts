import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { aimAt } from "../../web-client/src/games/sea-battle/aim";
import { FLIGHT_MS, VolleyAnimation } from "../../web-client/src/games/sea-battle/animation/volleys";
import type { SeaView } from "../../web-client/src/wire";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A sea whose first row has been shot from the left, a cell a turn. */
function after(turn: number, sent: string[] = []) {
  const last = turn > 0 ? `${"ABCDEF"[turn - 1]}1` : null;
  const sea: SeaView = { ready: true, cells: "o".repeat(turn).padEnd(36, "."), ships: [], afloat: [2], last };
  return { sea, turn, owner: 1, sent };
}

function stage(): [VolleyAnimation, heard: string[]] {
  const heard: string[] = [];
  const animation = new VolleyAnimation(() => {});
  animation.cues = {
    launched: ({ cells }) => heard.push(`fire ${cells}`),
    landed: ({ cells }) => heard.push(`land ${cells}`),
  };
  animation.see(after(0), false);
  return [animation, heard];
}

test("a shell flies from the tap, so a quick answer adds no time", () => {
  const [animation, heard] = stage();
  animation.see(after(0, ["A1"]), false);
  vi.advanceTimersByTime(100);
  animation.see(after(1), false);
  expect(animation.behind).toEqual(after(0).sea);
  vi.advanceTimersByTime(FLIGHT_MS - 100);
  expect([animation.behind, heard]).toEqual([undefined, ["fire A1", "land A1"]]);
});

test("a slow answer lands as it comes, and a refused shot never does", () => {
  const [animation, heard] = stage();
  animation.see(after(0, ["F6"]), false);
  animation.see(after(0), false);
  animation.see(after(0, ["A1"]), false);
  vi.advanceTimersByTime(5000);
  animation.see(after(1), false);
  expect([animation.behind, heard]).toEqual([undefined, ["fire F6", "fire A1", "land A1"]]);
  vi.runAllTimers();
  expect(animation.volleys).toEqual([]);
});

test("a run of quick shots lands in order, and the drawing is never more than one flight behind", () => {
  const [animation, heard] = stage();
  for (const turn of [1, 2, 3, 4, 5]) {
    animation.see(after(turn), false);
    vi.advanceTimersByTime(FLIGHT_MS / 2);
  }
  expect(animation.behind).toEqual(after(4).sea);
  vi.advanceTimersByTime(FLIGHT_MS / 2);
  expect(animation.behind).toBeUndefined();
  expect(heard.filter((cue) => cue.startsWith("land")).join()).toBe("land A1,land B1,land C1,land D1,land E1");
});

test("a step back, a long leap or the other player's sea is drawn at once, and drops what was in the air", () => {
  for (const next of [after(0), after(6), { ...after(2), owner: 0 }]) {
    const [animation, heard] = stage();
    animation.see(after(1), false);
    animation.see(next, false);
    expect(animation.behind).toBeUndefined();
    vi.runAllTimers();
    expect(heard).toEqual(["fire A1"]);
  }
});

test("with reduced motion a shot lands at once, and is still heard", () => {
  const [animation, heard] = stage();
  animation.see(after(1), true);
  expect([animation.behind, animation.flown, heard]).toEqual([undefined, undefined, ["land A1"]]);
});

test.each([
  ["A1", 1, false, "fires A1"],
  ["A1", 1, true, "holds A1"],
  ["A1 B2 B2", 1, true, "fires B2"],
  ["A1 B2 A1 C3", 3, false, "holds B2 C3"],
  ["A1 B2 C3", 3, false, "fires A1 B2 C3"],
  ["A1 B2 C3 D4", 3, true, "holds A1 B2 D4"],
  ["A1 B2 C3 A1", 3, true, "holds B2 C3"],
  ["A1 B2 C3 C3", 3, true, "fires A1 B2 C3"],
])("taps on %s, with %i shots and confirming %s: %s", (taps, shots, confirm, expected) => {
  let aim = { picked: [] as string[], fires: false };
  for (const cell of taps.split(" ")) aim = aimAt(cell, aim.picked, shots, confirm);
  expect([aim.fires ? "fires" : "holds", ...aim.picked].join(" ")).toBe(expected);
});
