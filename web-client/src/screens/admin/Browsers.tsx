import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../i18n";
import { subscriptionIn } from "../../net/push";
import { learnSite, site } from "../../net/site";
import { obstacle } from "../../session/notices";
import { dateText } from "../../ui/dates";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import type { AdminBrowser } from "../../wire";
import { ago } from "../home/standings";
import { Section, Tap } from "./parts";
import { admin } from "./requests";

interface Props {
  browsers: AdminBrowser[];
  refresh(): Promise<void>;
}

export function Browsers({ browsers, refresh }: Props) {
  return (
    <Section title={t("admin-browsers-title")}>
      <ul>
        {browsers.map(({ id, label, made_at, seen_at, is_current, gets_pushes }) => (
          <li key={id}>
            <Icon name="device" />
            <span>
              <bdi>{label || t("admin-browsers-unknown")}</bdi>
              <small class="muted">
                {is_current ? t("admin-browsers-this") : t("admin-browsers-seen", { when: ago(seen_at) })}{" "}
                {t("admin-browsers-since", { date: dateText(made_at) })} {gets_pushes && t("admin-browsers-notified")}
              </small>
            </span>
            <Tap label={t("admin-browsers-signOut")} run={() => admin.signOut(id).then(refresh)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** A worker of its own has a subscription of its own, which a player's switch in this browser can't end. */
async function subscribe(): Promise<void> {
  const registration = await navigator.serviceWorker.register("admin-sw.js", { scope: "api/admin/" });
  const worker = registration.installing ?? registration.waiting;
  while (!registration.active && worker && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  await learnSite();
  const subscription = await subscriptionIn(registration, site.value?.push_key ?? "");
  await admin.push(subscription.toJSON(), language.value);
}

export function AlertSwitch({ browsers, refresh }: Props) {
  const { attempt, problem } = useAttempt(() => t("push-failed"));
  const [isRefused, setRefused] = useState(false);
  const why = obstacle();
  const isOn = !why && Notification.permission === "granted" && browsers.some((it) => it.is_current && it.gets_pushes);
  useEffect(() => void learnSite(), []);
  // The browser may have replaced the subscription, and the server writes in the language that it was last told.
  useEffect(() => void (isOn && attempt(subscribe)), [language.value]);

  async function change(on: boolean) {
    const isAllowed = !on || (await Notification.requestPermission()) === "granted";
    setRefused(!isAllowed);
    if (isAllowed) await (on ? subscribe() : admin.push(null, language.value));
    await refresh();
  }

  if (why)
    return <p class="muted">{why === "homeScreen" ? t("admin-alerts-homeScreen") : t(`push-obstacles-${why}`)}</p>;
  return (
    <>
      <Switch icon="bell" label={t("admin-alerts-switch")} on={isOn} onChange={(on) => attempt(() => change(on))} />
      {(isRefused || problem) && <Problem>{isRefused ? t("menu-notifyRefused") : problem}</Problem>}
    </>
  );
}
