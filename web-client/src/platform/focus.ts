const REFUGES = ["[data-refuge]", '.stage [tabindex="0"]', "main"];
/** All else is inert while a dialog is open. */
const IN_DIALOG = ["[data-refuge]", "input", "button"].map((selector) => `dialog[open] ${selector}`);

/** When the focused control leaves the page, moves the focus to what comes next, so that no one is sent to the top. */
export function keepFocus(): void {
  let focused: EventTarget | null = null;
  addEventListener("focusin", (event) => {
    focused = event.target;
  });
  new MutationObserver(() => {
    if (!(focused instanceof Node) || focused.isConnected || document.activeElement !== document.body) return;
    const refuge = [...IN_DIALOG, ...REFUGES]
      .map((selector) => document.querySelector<HTMLElement>(selector))
      .find(Boolean);
    refuge?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
