import { effect } from "@preact/signals";
import { theme } from "./preferences";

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
