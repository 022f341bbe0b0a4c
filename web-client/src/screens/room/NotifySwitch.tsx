import { useState } from "preact/hooks";
import { canNotify, notifying, setNotifying } from "../../browser/tab";
import { t } from "../../i18n";
import { Switch } from "../../ui/Switch";

export function NotifySwitch() {
  const [refused, setRefused] = useState(false);
  if (!canNotify) return null;
  const change = async (wanted: boolean) => setRefused(!(await setNotifying(wanted)));
  return (
    <>
      <Switch icon="bell" label={t().menu.notify} on={notifying()} onChange={change} />
      {refused && (
        <p class="problem" role="alert">
          {t().menu.notifyRefused}
        </p>
      )}
    </>
  );
}
