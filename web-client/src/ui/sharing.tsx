import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "./Icon";
import "./sharing.css";
import { useLoaded } from "./useLoaded";

/** Whether `text` reached the clipboard. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** The only way on plain http, where `navigator.clipboard` is missing. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  // Text in a field of no size is not copied, though the command reports success.
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  // Outside an open dialog nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand("copy");
  if (focused instanceof HTMLElement) focused.focus();
  field.remove();
  return copied;
}

const CONFIRMATION_MS = 2_000;

interface Props {
  text: string;
  label: string;
  class: string;
}

export function CopyButton({ text, label, class: className }: Props) {
  const [result, setResult] = useState<"copied" | "notCopied" | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setResult(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [result]);

  const copyText = async () => setResult((await copy(text)) ? "copied" : "notCopied");
  return (
    <button type="button" class={`button ${className}`} aria-live="polite" onClick={copyText}>
      <Icon name={result === "copied" ? "check" : "copy"} />
      {result ? t(`link-${result}`) : label}
    </button>
  );
}

export function LinkToShare({ label, url }: { label: string; url: string }) {
  return (
    <div class="link-to-share">
      <input class="field" readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      <div class="button-row">
        <CopyButton class="primary" label={t("link-copy")} text={url} />
        {"share" in navigator && (
          // Closing the device's share sheet rejects, and needs no word.
          <button type="button" class="button" onClick={() => navigator.share({ url }).catch(() => {})}>
            <Icon name="share" />
            {t("link-share")}
          </button>
        )}
      </div>
    </div>
  );
}

/** Dark on light in both themes, as some cameras read no other. */
export function QrCode({ text }: { text: string }) {
  // Most visits show no code, so the encoder is no part of the first download.
  const { value: code } = useLoaded(text, async () => (await import("uqr")).encode(text, { border: 3 }));
  if (!code) return <svg class="qr-code" viewBox="0 0 1 1" aria-hidden="true" />;
  const { size, data } = code;
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("link-qr")}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#1b1814" shape-rendering="crispEdges" />
    </svg>
  );
}
