import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { notifying } from "../../platform/notifications";
import { canNotify, obstacle, setback, switchNotices } from "../../session/notices";
import { Switch } from "../../ui/Switch";
import { WhyNot } from "./PushOffer";

export function NotifySwitch() {
  const [explaining, setExplaining] = useState(false);
  const tabAlone = canNotify() && obstacle() !== null;
  const change = (on: boolean) => (canNotify() ? switchNotices(on) : setExplaining(true));
  return (
    <>
      <Switch
        icon="bell"
        label={tabAlone ? t("menu-notify") : t("push-notify")}
        on={canNotify() && notifying()}
        onChange={change}
      />
      {setback.value && (
        <p class="problem" role="alert">
          {setback.value === "refused" ? t("menu-notifyRefused") : t("push-failed")}
        </p>
      )}
      {explaining && <WhyNot onClose={() => setExplaining(false)} />}
    </>
  );
}
