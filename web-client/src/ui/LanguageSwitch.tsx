import { t } from "../i18n";
import { LANGUAGES, language } from "../i18n/catalogue";
import { chooseLanguage } from "../i18n/preference";
import { Icon } from "./Icon";

export function LanguageSwitch() {
  // The choice is stored first, so a reload also recovers from strings that an upgrade has replaced.
  const choose = (tag: string) => chooseLanguage(tag).catch(() => location.reload());
  return (
    <span class="language-switch">
      <Icon name="globe" />
      <select
        aria-label={t().common.language}
        value={language.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
