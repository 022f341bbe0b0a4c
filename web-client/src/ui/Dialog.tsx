import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { closeOnBack } from "../platform/router";
import { IconButton } from "./Icon";
import { settle } from "./steady";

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
  words: { question: string; consequence: string; action: string };
  onConfirm(): void;
  onClose(): void;
  children?: ComponentChildren;
}

export function Confirm({ words, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={words.question} onClose={onClose}>
      {children}
      <p>{words.consequence}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t("common-cancel")}
        </button>
        <button type="button" class="button primary" data-steady onClick={confirm}>
          {words.action}
        </button>
      </div>
    </Dialog>
  );
}
