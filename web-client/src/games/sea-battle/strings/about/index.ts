import { catalogue } from "../../../../i18n/catalogue";

export const about = catalogue({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
