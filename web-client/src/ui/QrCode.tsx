import { t } from "../i18n";
import { useLoaded } from "./useLoaded";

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
