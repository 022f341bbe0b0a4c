import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { copy } from "../platform/clipboard";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

const CONFIRMATION_MS = 2_000;

interface Props {
  text: string;
  label: string;
  class: string;
  /** Set where the page does not show the text. If the browser won't copy it, a dialog then does. */
  unseen?: boolean;
}

export function CopyButton({ text, label, class: className, unseen }: Props) {
  const [result, setResult] = useState<"copied" | "notCopied" | null>(null);
  const [byHand, setByHand] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setResult(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [result]);

  async function copyText(): Promise<void> {
    if (await copy(text)) setResult("copied");
    else if (unseen) setByHand(true);
    else setResult("notCopied");
  }

  return (
    <>
      <button type="button" class={`button ${className}`} aria-live="polite" onClick={copyText}>
        <Icon name={result === "copied" ? "check" : "copy"} />
        {result ? t(`link-${result}`) : label}
      </button>
      {byHand && (
        <Dialog title={t("link-notCopied")} onClose={() => setByHand(false)}>
          <input
            class="field"
            readOnly
            aria-label={label}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
