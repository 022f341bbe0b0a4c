import type { Practice } from "../game";
import type { SeaBattle } from ".";

/** No one shot certainly decides a round, so none comes back as a puzzle. */
export default {
  accuracy({ players }, seat) {
    const { accuracy } = players[seat];
    return accuracy === null ? null : Math.round(100 * accuracy);
  },
} satisfies Practice<SeaBattle>;
