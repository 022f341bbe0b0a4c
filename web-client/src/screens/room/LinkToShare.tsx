import "./link-to-share.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { preferLan, reachOf, site } from "./reach";

export function LinkToShare({ label, url }: { label: string; url: string }) {
  return (
    <div class="link-to-share">
      <input class="field" readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <div class="button-row">
        <CopyButton class="primary" label={t().link.copy} text={url} />
        {"share" in navigator && (
          // Closing the device's share sheet rejects, and needs no word.
          <button type="button" class="button" onClick={() => navigator.share({ url }).catch(() => {})}>
            <Icon name="share" />
            {t().link.share}
          </button>
        )}
      </div>
    </div>
  );
}

/** Says so when a link can't be opened from everywhere. */
export function ReachNote({ url }: { url: string }) {
  const [explaining, setExplaining] = useState(false);
  const words = t().link;
  const reach = reachOf(url);
  if (!site.value || site.value.public_url || reach === "world") return null;
  const lan = site.value.lan_url;
  const useLan = () => {
    preferLan.value = true;
  };
  return (
    <div class="reach-note">
      <span aria-live="polite">{reach === "computer" ? words.computerOnly : words.networkOnly} </span>
      {reach === "computer" && lan && (
        <button type="button" class="text-link" onClick={useLan}>
          {words.useLan(new URL(lan).host)}
        </button>
      )}
      <button type="button" class="text-link" onClick={() => setExplaining(true)}>
        {words.further}
      </button>
      {explaining && (
        <Dialog title={words.further} onClose={() => setExplaining(false)}>
          <p>{words.guide}</p>
        </Dialog>
      )}
    </div>
  );
}
