import "./code.css";
import { useState } from "preact/hooks";
import { latinDigits, t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Icon } from "../../ui/Icon";
import { LIMITS } from "../../wire";

/** A card's code is a secret, so it reaches the next screen here and not in the address. */
let typedSecret = "";

/** What stands after the `#` of a link that was just opened, or else the secret that was just typed, if any. */
export function takeSecret(): string {
  const secret = location.hash.slice(1) || typedSecret;
  typedSecret = "";
  return secret;
}

/** A class card's code may be mistyped by this many letters, and still be taken for one. */
const SLIP = 2;

/** The kinds of code differ in length. Links are pasted here in an installed app, which has no address bar. */
function destinationOf(text: string): { address: string; secret?: string } {
  const place = text.match(/\/([rtg]\/[0-9a-f]+\S*|j\/\w+)/)?.[1];
  if (place) return { address: place };
  const page = text.startsWith(document.baseURI) && text.slice(document.baseURI.length);
  if (page !== false && !/^(j|me)\b[^#]*#/.test(page)) return { address: `./${page}` };
  const code = text.slice(text.indexOf("#") + 1);
  const letters = latinDigits(code).replace(/[^\p{L}\p{N}]/gu, "");
  if (letters.length < LIMITS.card_code - SLIP) return { address: `j/${encodeURIComponent(code)}` };
  if (letters.length <= LIMITS.card_code + SLIP) return { address: "j", secret: code };
  return { address: "me", secret: code.includes("=") ? code : `card=${letters}` };
}

/** Takes every code and link that the site gives out: an invite's, a tournament's, a group's, a card's or a device's. */
export function CodeField({ initial = "" }: { initial?: string }) {
  const [code, setCode] = useState(initial);

  function submit(event: Event) {
    event.preventDefault();
    if (!code.trim()) return;
    const { address, secret = "" } = destinationOf(code.trim());
    typedSecret = secret;
    navigate(address, initial !== "");
  }

  return (
    <form class="code-field" onSubmit={submit}>
      <label>
        {t("ways-code")}
        <input
          class="field"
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
