import type { Failure } from "../connection/api";
import { t } from "../i18n";

/** Each of these has many causes, which only the server's own message tells apart. */
const BROAD: Failure["code"][] = ["bad_request", "not_now", "rate_limited", "too_large", "unavailable"];

/** The cause of a failure, and the way out. */
export function failureText({ code, rule, message }: Failure): string {
  const { failures, causes } = t();
  if (rule === "storage_full") return causes.storageFull;
  if (rule === "fleet_too_big" || rule === "fleet_too_tight") return causes.fleet;
  const text = code === "unavailable" ? causes.serverFailed : failures[code];
  return message && BROAD.includes(code) ? `${text} ${causes.reason(message)}` : text;
}
