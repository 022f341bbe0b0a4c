import { catalogue } from "../../i18n/catalogue";
import type { Strings } from "./en";

/** For a client that did not start. They can't wait for a download, so the server writes them into the page. */
export const startWords = catalogue<Strings>({
  en: () => import("./en"),
  ne: () => import("./ne"),
  hy: () => import("./hy"),
  ru: () => import("./ru"),
});
