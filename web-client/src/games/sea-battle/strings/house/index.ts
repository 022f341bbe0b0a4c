import { catalogue } from "../../../../i18n/catalogue";

export const house = catalogue({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
