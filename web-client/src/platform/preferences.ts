import { stored } from "./storage";

/** Whether a shot takes two taps: one to aim, and one to confirm. */
export const aimFirst = stored("aim-first", false);

/** How long a bot waits before each move, as a multiple of the usual pause. */
export const BOT_PACES = { slow: 2, normal: 1, fast: 0.25 };
export const botPace = stored<keyof typeof BOT_PACES>("bot-pace", "normal");

export const THEMES = ["auto", "light", "dark"] as const;
export const theme = stored<(typeof THEMES)[number]>("theme", "auto");
