import { useRef, useState } from "preact/hooks";
import { other } from "../../games/board/seats";
import { t } from "../../i18n";
import { notifying, tabCanNotify } from "../../platform/notifications";
import { canNotify, obstacle, setback, switchNotices } from "../../session/notices";
import { Problem } from "../../ui/Form";
import { LazyDialog } from "../../ui/lazy";
import { Switch } from "../../ui/Switch";
import type { State } from "../../wire";
import { isSlow } from "./time";

const explanation = () => import("./PushExplanation");

function WhyNot({ onClose }: { onClose(): void }) {
  return <LazyDialog title={t("push-title")} body={explanation} onClose={onClose} />;
}

/** Notifications work here, or would on an iPhone once the site is on its Home Screen. */
function mayGetNotices(): boolean {
  return setback.value === null && (obstacle() ?? "homeScreen") === "homeScreen";
}

/** Whether the player has a wait ahead that is too long to sit through. */
function facesLongWait({ opponent, origin, status, you, awaiting, seats, time_control }: State): boolean {
  if (opponent !== "friend" || you === null) return false;
  // A computer's invite has a switch for this, and there is nobody to remind yet.
  if (status === "waiting") return (!tabCanNotify || origin === "group") && mayGetNotices();
  if (status !== "playing" || awaiting.includes(you)) return false;
  return time_control ? isSlow({ time_control }) : !seats[other(you)].online;
}

/** Offers notices at the first moment when they would help, and then stays, so that the board doesn't jump. */
export function PushOffer({ state }: { state: State }) {
  const [explaining, setExplaining] = useState(false);
  const usefulWhile = useRef<"waiting" | "playing" | null>(null);
  const stage = state.status === "waiting" ? "waiting" : "playing";
  if (facesLongWait(state)) usefulWhile.current = stage;
  const working = notifying() && !obstacle() && !setback.value;
  if (usefulWhile.current !== stage || working || state.status === "over") return null;

  async function accept() {
    if (!obstacle() && setback.value !== "failed") await switchNotices(true);
    setExplaining(obstacle() !== null || setback.value !== null);
  }

  return (
    <>
      <p>
        <button type="button" class="text-link" data-steady onClick={accept}>
          {mayGetNotices() ? t("push-notify") : t("push-remind")}
        </button>
      </p>
      {explaining && <WhyNot onClose={() => setExplaining(false)} />}
    </>
  );
}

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
      {setback.value && <Problem>{setback.value === "refused" ? t("menu-notifyRefused") : t("push-failed")}</Problem>}
      {explaining && <WhyNot onClose={() => setExplaining(false)} />}
    </>
  );
}
