import "./code.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Icon } from "../../ui/Icon";
import { LIMITS } from "../../wire";

/** A class card's code is a secret, so it reaches the next screen here and not in the address. */
let typedCard = "";

/** Goes on to sign in, if `text` is a class card's link or code, give or take a slip. */
export function followCard(text: string, replace = false): boolean {
  const code = text.slice(text.indexOf("#") + 1);
  if (Math.abs(code.replace(/[^\p{L}\p{N}]/gu, "").length - LIMITS.card_code) > 2) return false;
  typedCard = code;
  navigate("j", replace);
  return true;
}

/** The code that was just scanned or typed, if any. */
export function takeCard(): string {
  const code = location.hash.slice(1) || typedCard;
  typedCard = "";
  return code;
}

/** Where the code of an invite, a tournament, a group or a class card is typed. */
export function CodeField({ initial = "" }: { initial?: string }) {
  const [code, setCode] = useState(initial);

  function submit(event: Event) {
    event.preventDefault();
    if (code.trim() && !followCard(code, initial !== ""))
      navigate(`j/${encodeURIComponent(code.trim())}`, initial !== "");
  }

  return (
    <form class="code-field" onSubmit={submit}>
      <label>
        {t("ways-code")}
        <input
          class="field"
          maxLength={16}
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
