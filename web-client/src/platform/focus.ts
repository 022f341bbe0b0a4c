const REFUGES = ["[data-refuge]", '.stage [tabindex="0"]', "main"];

/** When the focused control leaves the page, moves the focus to what comes next, so that no one is sent to the top. */
export function keepFocus(): void {
  let focused: EventTarget | null = null;
  addEventListener("focusin", (event) => {
    focused = event.target;
  });
  new MutationObserver(() => {
    if (!(focused instanceof Node) || focused.isConnected || document.activeElement !== document.body) return;
    const refuge = REFUGES.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    refuge?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
