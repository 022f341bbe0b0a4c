/** The pieces that every section of the admin page is made of. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { language } from "../../i18n";
import { Problem } from "../../ui/Form";
import { useAttempt } from "../../ui/useAttempt";
import { explain } from "./requests";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useId();
  return (
    <section class="card" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {children}
    </section>
  );
}

interface TapProps {
  label: string;
  look?: string;
  run(): Promise<unknown>;
}

/** A button that acts at once, and says why if that fails. */
export function Tap({ label, look = "button", run }: TapProps) {
  const { attempt, busy, problem } = useAttempt(explain);
  return (
    <>
      <button type="button" class={look} data-steady aria-disabled={busy} onClick={() => attempt(run)}>
        {label}
      </button>
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

export function sizeText(bytes: number): string {
  const [unit, size] = bytes < 1e9 ? ["megabyte", Math.max(bytes / 1e6, 0.1)] : ["gigabyte", bytes / 1e9];
  return size.toLocaleString(language.value, { style: "unit", unit, maximumFractionDigits: size < 10 ? 1 : 0 });
}
