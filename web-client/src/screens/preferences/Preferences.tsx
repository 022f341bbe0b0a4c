import { aimFirst, botPace, THEMES, theme } from "../../browser/preferences";
import { soundOn } from "../../browser/sounds";
import { t } from "../../i18n";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import { words } from "./strings";

export default function Preferences() {
  return (
    <>
      <div class="preferences-switches">
        <Switch icon="sound" label={t().menu.sound} on={soundOn.value} onChange={soundOn.set} />
        <Switch icon="aim" label={words().aimFirst} on={aimFirst.value} onChange={aimFirst.set} />
        <p class="muted">{words().aimHint}</p>
      </div>
      <Segments
        label={words().pace}
        options={(["slow", "normal", "fast"] as const).map((value) => ({ value, label: words().paces[value] }))}
        value={botPace.value}
        onChange={botPace.set}
      />
      <Segments
        label={words().theme}
        options={THEMES.map((value) => ({ value, label: words().themes[value] }))}
        value={theme.value}
        onChange={theme.set}
      />
    </>
  );
}
