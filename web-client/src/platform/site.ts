import { t } from "../i18n";

const given = document.querySelector('meta[property="og:site_name"]')?.getAttribute("content");

/** The name that the host gave this site, or else the program's own in the visitor's language. */
export function siteName(): string {
  return given && given !== "Chautari" ? given : t("site-name");
}
