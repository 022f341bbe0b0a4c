import { t } from "../../i18n";
import type { Failure } from "../../net/api";
import { failureText } from "../../net/failureText";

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
