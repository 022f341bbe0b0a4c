import "./code.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Icon } from "../../ui/Icon";

/** Where an invite's or a tournament's code is typed. */
export function CodeField({ initial = "" }: { initial?: string }) {
  const [code, setCode] = useState(initial);

  function submit(event: Event) {
    event.preventDefault();
    if (code.trim()) navigate(`j/${encodeURIComponent(code.trim())}`, initial !== "");
  }

  return (
    <form class="code-field" onSubmit={submit}>
      <label>
        {t("ways-code")}
        <input
          class="field"
          maxLength={12}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" aria-label={t("ways-go")}>
        <Icon name="forward" />
      </button>
    </form>
  );
}
