import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { route } from "../../platform/router";
import { obstacle, setback } from "../../session/notices";
import { Icon } from "../../ui/Icon";
import { CopyButton } from "../../ui/sharing";

/** Why no notice will come, and what friends can do about it. */
export default function Explanation() {
  const why = obstacle() ?? setback.value ?? "failed";
  const text = t("push-reminder", { link: linkTo(route.value.segments.join("/")) });
  return (
    <>
      <p>{t(why === "refused" ? "menu-notifyRefused" : why === "failed" ? "push-failed" : `push-obstacles-${why}`)}</p>
      <p>{t("push-instead")}</p>
      <input
        class="field"
        readOnly
        aria-label={t("push-label")}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <CopyButton class="primary" label={t("link-copy")} text={text} />
        {"share" in navigator && (
          <button type="button" class="button" onClick={() => navigator.share({ text }).catch(() => {})}>
            <Icon name="share" />
            {t("link-share")}
          </button>
        )}
      </div>
    </>
  );
}
