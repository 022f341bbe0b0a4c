import { catalogue } from "./catalogue";
import type { Strings } from "./strings/en";

/** The words of every screen. Each game keeps its own beside its board. */
export const t = catalogue<Strings>({
  en: () => import("./strings/en"),
  ne: () => import("./strings/ne"),
  hy: () => import("./strings/hy"),
  ru: () => import("./strings/ru"),
});
