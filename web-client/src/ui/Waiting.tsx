import { t } from "../i18n";
import type { Failure } from "../net/api";
import { failureText } from "../net/failureText";
import { Page } from "./Page";
import { Tree } from "./Tree";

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
