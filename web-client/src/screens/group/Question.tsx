import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { useAttempt } from "../../ui/useAttempt";
import { explain } from "./text";

interface Props {
  question: string;
  consequence: string;
  action: string;
  deed(): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that can't be undone. Unlike `Confirm`, it stays until the server has answered. */
export function Question({ question, consequence, action, deed, onClose, children }: Props) {
  const { attempt, busy, problem } = useAttempt(explain);
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{consequence}</p>
      {children}
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t("common-cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          data-steady
          aria-disabled={busy}
          onClick={() => attempt(() => deed().then(onClose))}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
