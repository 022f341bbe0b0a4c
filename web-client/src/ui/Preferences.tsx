import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { aimFirst, botPace, THEMES, theme } from "../platform/preferences";
import { soundOn } from "../platform/sounds";
import { Segments } from "./Segments";
import { Switch } from "./Switch";

/** `more` is the rows that a screen adds. */
export default function Preferences({ more }: { more?: ComponentChildren }) {
  return (
    <>
      <div class="preferences-switches">
        {more}
        <Switch icon="sound" label={t("menu-sound")} on={soundOn.value} onChange={soundOn.set} />
        <Switch icon="aim" label={t("preferences-aimFirst")} on={aimFirst.value} onChange={aimFirst.set} />
        <p class="muted">{t("preferences-aimHint")}</p>
      </div>
      <Segments
        label={t("preferences-pace")}
        options={(["slow", "normal", "fast"] as const).map((value) => ({
          value,
          label: t(`preferences-paces-${value}`),
        }))}
        value={botPace.value}
        onChange={botPace.set}
      />
      <Segments
        label={t("preferences-theme")}
        options={THEMES.map((value) => ({ value, label: t(`preferences-themes-${value}`) }))}
        value={theme.value}
        onChange={theme.set}
      />
    </>
  );
}
