import type { JSX } from "preact";
import { t } from "../../i18n";
import { aimFirst } from "../../platform/preferences";
import type { Gun } from "./useGun";

/** A salvo's shells, filled as its cells are picked, and the button that confirms a shot. */
export function Trigger({ gun, active }: { gun: Gun; active: boolean }): JSX.Element {
  const { shots, picked, sent, fire } = gun;
  const loaded = picked.length + sent.length;
  const shells = active && shots > 1 && (
    <span class="shells" aria-hidden="true">
      {Array.from({ length: shots }, (_, index) => (
        <svg key={index} class={index < loaded ? "shell-loaded" : ""} viewBox="0 0 10 20" aria-hidden="true">
          <path d="M5 1Q9 5 9 10V19H1V10Q1 5 5 1ZM1 15H9" />
        </svg>
      ))}
    </span>
  );
  return (
    <div class="trigger" data-active={active}>
      {aimFirst.value ? (
        <button type="button" class="button primary" aria-disabled={!fire} onClick={() => fire?.()}>
          {t("sea-fire")} {shells}
        </button>
      ) : (
        <p>
          {t("sea-toPick", { count: shots - loaded })} {shells}
        </p>
      )}
    </div>
  );
}
