import { catalogue } from "../../../../i18n/catalogue";
import type { Strings } from "./en";

export const words = catalogue<Strings>({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
