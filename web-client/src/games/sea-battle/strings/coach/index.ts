import { catalogue } from "../../../../i18n/catalogue";

export const notes = catalogue({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
