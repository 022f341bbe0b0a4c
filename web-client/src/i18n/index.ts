import { catalogue } from "./catalogue";
import type { Strings } from "./strings/en";

/** The words of every screen. Each game keeps its own beside its board. */
export const t = catalogue<Strings>({
  en: () => import("./strings/en"),
  ne: () => import("./strings/en"),
  hy: () => import("./strings/en"),
  ru: () => import("./strings/en"),
});
