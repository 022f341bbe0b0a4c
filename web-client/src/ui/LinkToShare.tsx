import "./link-to-share.css";
import { t } from "../i18n";
import { CopyButton } from "./CopyButton";
import { Icon } from "./Icon";

export function LinkToShare({ label, url }: { label: string; url: string }) {
  return (
    <div class="link-to-share">
      <input class="field" readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <div class="button-row">
        <CopyButton class="primary" label={t("link-copy")} text={url} />
        {"share" in navigator && (
          // Closing the device's share sheet rejects, and needs no word.
          <button type="button" class="button" onClick={() => navigator.share({ url }).catch(() => {})}>
            <Icon name="share" />
            {t("link-share")}
          </button>
        )}
      </div>
    </div>
  );
}
