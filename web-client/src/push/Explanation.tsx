import { route } from "../browser/router";
import { linkTo } from "../connection/site";
import { t } from "../i18n";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { obstacle, setback } from "./notices";
import { words } from "./strings";

/** Why no notice will come, and what friends can do about it. */
export default function Explanation() {
  const why = obstacle() ?? setback.value ?? "failed";
  const general = { refused: t().menu.notifyRefused, failed: t().push.failed };
  const text = words().reminder(linkTo(route.value.segments.join("/")));
  return (
    <>
      <p>{{ ...general, ...words().obstacles }[why]}</p>
      <p>{words().instead}</p>
      <input
        class="field"
        readOnly
        aria-label={words().label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <CopyButton class="primary" label={t().link.copy} text={text} />
        {"share" in navigator && (
          <button type="button" class="button" onClick={() => navigator.share({ text }).catch(() => {})}>
            <Icon name="share" />
            {t().link.share}
          </button>
        )}
      </div>
    </>
  );
}
