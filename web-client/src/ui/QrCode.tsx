import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n";

/** Dark on light in both themes, as some cameras read no other. */
export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().link.qr}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#1b1814" shape-rendering="crispEdges" />
    </svg>
  );
}
