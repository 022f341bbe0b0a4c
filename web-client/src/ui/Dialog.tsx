import "./dialog.css";
import { type ComponentChildren, isValidElement } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { closeOnBack } from "../platform/router";
import { Problem } from "./Form";
import { IconButton } from "./Icon";
import { settle } from "./steady";
import { type Explain, useAttempt } from "./useAttempt";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** While the component is drawn, the browser's Back closes it and stays on the page. */
export function useBackToClose(onClose: () => void): void {
  const close = useRef(onClose);
  close.current = onClose;
  useEffect(() => closeOnBack(() => close.current()), []);
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => {
      element?.close();
      // The second of two quick taps would land on whatever the dialog covered.
      const page = document.querySelector("main");
      if (page) settle(page);
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="dialog card"
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={t("common-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  words: { question: string; consequence: ComponentChildren; action: string };
  /** The dialog closes once this has succeeded, unless it gives something to show in place of the question. */
  onConfirm(): unknown;
  explain?: Explain;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that can't be undone. */
export function Confirm({ words, onConfirm, explain, onClose, children }: ConfirmProps) {
  const { attempt, busy, problem } = useAttempt(explain);
  const [outcome, setOutcome] = useState<ComponentChildren>(null);
  // A request can't be called back, and its answer may be a secret that is shown only once.
  const [isPutAway, setPutAway] = useState(false);
  const close = () => (busy ? setPutAway(true) : onClose());

  async function confirm() {
    setPutAway(false);
    const result = await onConfirm();
    if (isValidElement(result)) setOutcome(result);
    else onClose();
  }

  if (outcome) {
    // A dialog of its own takes the focus, which was on a button that has gone.
    return (
      <Dialog key="outcome" title={words.question} onClose={onClose}>
        {outcome}
      </Dialog>
    );
  }
  if (busy && isPutAway) return null;
  return (
    <Dialog title={words.question} onClose={close}>
      {children}
      <p>{words.consequence}</p>
      <Problem>{problem}</Problem>
      <div class="button-row">
        <button type="button" class="button" onClick={close}>
          {t("common-cancel")}
        </button>
        <button type="button" class="button primary" data-steady aria-disabled={busy} onClick={() => attempt(confirm)}>
          {words.action}
        </button>
      </div>
    </Dialog>
  );
}
