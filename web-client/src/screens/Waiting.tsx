import type { Failure } from "../connection/api";
import { t } from "../i18n";
import { Page } from "../ui/Page";
import { Tree } from "../ui/Tree";
import { failureText } from "./failureText";

/** Stands in for a screen that is on its way, or that failed to come. */
export function Waiting({ failure, trouble }: { failure?: Failure; trouble?: string | null }) {
  return (
    <Page class="notice-page patient">
      <Tree />
      <h1>{failure ? t("common-failed") : t("common-loading")}</h1>
      <p role="alert">{failure ? failureText(failure) : trouble}</p>
      {failure && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("common-retry")}
        </button>
      )}
    </Page>
  );
}
