import "./reach-note.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { reachOf } from "../../net/reach";
import { preferLan, site } from "../../net/site";
import { Dialog } from "../../ui/Dialog";

/** Says so when a link can't be opened from everywhere. */
export function ReachNote({ url }: { url: string }) {
  const [explaining, setExplaining] = useState(false);
  const reach = reachOf(url);
  if (!site.value || site.value.public_url || reach === "world") return null;
  const lan = site.value.lan_url;
  const useLan = () => {
    preferLan.value = true;
  };
  return (
    <div class="reach-note">
      <span aria-live="polite">{reach === "computer" ? t("link-computerOnly") : t("link-networkOnly")} </span>
      {reach === "computer" && lan && (
        <button type="button" class="text-link" onClick={useLan}>
          {t("link-useLan", { address: new URL(lan).host })}
        </button>
      )}
      <button type="button" class="text-link" onClick={() => setExplaining(true)}>
        {t("link-further")}
      </button>
      {explaining && (
        <Dialog title={t("link-further")} onClose={() => setExplaining(false)}>
          <p>{t("link-guide")}</p>
        </Dialog>
      )}
    </div>
  );
}
