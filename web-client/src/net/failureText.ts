import { t } from "../i18n";
import type { Failure } from "./api";

/** Each of these has many causes, which only the server's own message tells apart. */
const BROAD: Failure["code"][] = ["bad_request", "not_now", "rate_limited", "too_large", "unavailable"];

/** The cause of a failure, and the way out. */
export function failureText({ code, rule, message }: Failure): string {
  if (rule === "storage_full") return t("causes-storageFull");
  if (rule === "fleet_too_big" || rule === "fleet_too_tight") return t("causes-fleet");
  const text = code === "unavailable" ? t("causes-serverFailed") : t(`failures-${code}`);
  return message && BROAD.includes(code) ? `${text} ${t("causes-reason", { message })}` : text;
}
