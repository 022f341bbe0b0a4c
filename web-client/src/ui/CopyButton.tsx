import { useEffect, useState } from "preact/hooks";
import { copy } from "../browser/clipboard";
import { t } from "../i18n";
import { Icon } from "./Icon";

const CONFIRMATION_MS = 2_000;

export function CopyButton({ text, label, class: className }: { text: string; label: string; class: string }) {
  const [result, setResult] = useState<"copied" | "notCopied" | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setResult(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return (
    <button
      type="button"
      class={`button ${className}`}
      aria-live="polite"
      onClick={async () => setResult((await copy(text)) ? "copied" : "notCopied")}
    >
      <Icon name={result === "copied" ? "check" : "copy"} />
      {result ? t().link[result] : label}
    </button>
  );
}
