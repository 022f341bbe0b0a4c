import { t } from "../../i18n";
import type { Failure } from "../../net/api";
import { failureText } from "../../net/failureText";
import { Problem } from "../../ui/Form";

export function Failed({ failure, onRetry }: { failure: Failure; onRetry(): void }) {
  return (
    <Problem>
      {failureText(failure)}{" "}
      <button type="button" class="text-link" onClick={onRetry}>
        {t("common-retry")}
      </button>
    </Problem>
  );
}
