import { catalogue } from "../../../../i18n/catalogue";

export const teaching = catalogue({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
