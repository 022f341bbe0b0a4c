import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { Dialog } from "../../ui/Dialog";

interface Props {
  /** Of the button, and of the dialog that it opens. */
  label: string;
  look?: string;
  /** What will happen. */
  text: ComponentChildren;
  /** The button that does it. */
  action: string;
  /** What it gives is shown in place of the question. With nothing, the dialog closes. */
  run(): Promise<ComponentChildren> | Promise<void>;
}

/** A button that asks first, and says why if the request fails. */
export function Action({ label, look = "button", text, action, run }: Props) {
  const [step, setStep] = useState<{ busy?: true; failure?: Failure; shown?: ComponentChildren } | null>(null);
  const close = () => setStep(null);

  async function confirm() {
    if (step?.busy) return;
    setStep({ busy: true });
    try {
      const shown = await run();
      setStep(shown ? { shown } : null);
    } catch (error) {
      setStep({ failure: failureOf(error) });
    }
  }

  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setStep({})}>
        {label}
      </button>
      {step && (
        <Dialog title={label} onClose={close}>
          {step.shown ?? (
            <>
              <p>{text}</p>
              {step.failure && (
                <p class="problem" role="alert">
                  {failureText(step.failure)}
                </p>
              )}
              <div class="button-row">
                <button type="button" class="button" onClick={close}>
                  {t("common-cancel")}
                </button>
                <button type="button" class="button primary" data-steady aria-disabled={step.busy} onClick={confirm}>
                  {action}
                </button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
