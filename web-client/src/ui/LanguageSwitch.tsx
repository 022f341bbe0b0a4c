import { useState } from "preact/hooks";
import { LANGUAGES, language, t } from "../i18n";
import { api } from "../net/api";
import { takeUpRelease } from "../net/upgrade";
import { chosenLanguage, switchLanguage } from "../platform/language";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

export function LanguageSwitch() {
  const [unreachable, setUnreachable] = useState(false);

  async function choose(select: HTMLSelectElement): Promise<void> {
    const tag = select.value;
    try {
      await switchLanguage(tag);
      chosenLanguage.set(tag);
    } catch {
      select.value = language.value;
      if (!(await api.site().catch(() => null))) return setUnreachable(true);
      // An upgrade has replaced the strings, or the browser remembers an earlier failure. A reload mends both.
      chosenLanguage.set(tag);
      takeUpRelease();
    }
  }

  return (
    <>
      <span class="language-switch">
        <Icon name="globe" />
        <select
          aria-label={t("common-language")}
          value={language.value}
          onChange={(event) => choose(event.currentTarget)}
        >
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </span>
      {unreachable && (
        <Dialog title={t("common-language")} onClose={() => setUnreachable(false)}>
          <p role="alert">{t("failures-unreachable")}</p>
        </Dialog>
      )}
    </>
  );
}
