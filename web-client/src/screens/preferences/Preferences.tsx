import { aimFirst, botPace, THEMES, theme } from "../../browser/preferences";
import { soundOn } from "../../browser/sounds";
import { t } from "../../i18n";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";

export default function Preferences() {
  return (
    <>
      <div class="preferences-switches">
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
