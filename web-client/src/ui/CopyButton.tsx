import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { copy } from "../platform/clipboard";
import { Icon } from "./Icon";

const CONFIRMATION_MS = 2_000;

interface Props {
  /** The text, or a way to make it when it is asked for. */
  text: string | (() => Promise<string>);
  label: string;
  class: string;
}

export function CopyButton({ text, label, class: className }: Props) {
  const [result, setResult] = useState<"copied" | "notCopied" | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setResult(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [result]);
  const copyText = () => (typeof text === "string" ? copy(text) : text().then(copy, () => false));
  return (
    <button
      type="button"
      class={`button ${className}`}
      aria-live="polite"
      onClick={async () => setResult((await copyText()) ? "copied" : "notCopied")}
    >
      <Icon name={result === "copied" ? "check" : "copy"} />
      {result ? t(`link-${result}`) : label}
    </button>
  );
}
