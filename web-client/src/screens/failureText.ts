import type { Failure } from "../connection/api";
import { t } from "../i18n";

export function failureText(failure: Failure): string {
  const words: Partial<Record<Failure, string>> = t().failures;
  return words[failure] ?? t().failures.bad_request;
}
