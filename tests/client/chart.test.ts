import { expect, test } from "vitest";
import { ticksFor } from "../../web-client/src/ui/Chart";

test.each([
  [1338, 1662, [1200, 1400, 1600, 1800]],
  [1500, 1500, [1500, 1501]],
  [1, 12, [0, 5, 10, 15]],
  [2, 4, [2, 3, 4]],
  [-30, 20, [-40, -20, 0, 20]],
])("an axis from %d to %d has a few round values that enclose both", (low, high, ticks) => {
  expect(ticksFor(low, high)).toEqual(ticks);
});
