import { catalogue } from "../../../i18n/catalogue";

export const study = catalogue({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
