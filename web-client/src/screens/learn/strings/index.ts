import { catalogue } from "../../../i18n/catalogue";

export const learn = catalogue({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
