import { effect } from "@preact/signals";
import { stored } from "./storage";

/** Whether a shot takes two taps: one to aim, and one to confirm. */
export const aimFirst = stored("aim-first", false);

/** How long a bot waits before each move, as a multiple of the usual pause. */
export const BOT_PACES = { slow: 2, normal: 1, fast: 0.25 };
export const botPace = stored<keyof typeof BOT_PACES>("bot-pace", "normal");

export const THEMES = ["auto", "light", "dark"] as const;
export const theme = stored<(typeof THEMES)[number]>("theme", "auto");

/** Keeps `<html data-theme>` at `light` or `dark`: the player's choice, or else the device's. */
export function followTheme(): void {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const apply = () => {
    const automatic = device.matches ? "dark" : "light";
    root.dataset.theme = theme.value === "auto" ? automatic : theme.value;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    for (const tag of document.querySelectorAll('meta[name="theme-color"]')) tag.setAttribute("content", paper);
  };
  device.addEventListener("change", apply);
  effect(apply);
}
