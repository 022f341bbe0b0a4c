import type { Failure } from "../../connection/api";
import { t } from "../../i18n";
import { failureText } from "../failureText";

export function Failed({ failure, onRetry }: { failure: Failure; onRetry(): void }) {
  return (
    <p class="problem" role="alert">
      {failureText(failure)}{" "}
      <button type="button" class="text-link" onClick={onRetry}>
        {t("common-retry")}
      </button>
    </p>
  );
}
