import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** When a redraw removes the focused control inside this element, its first grid takes the focus. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  const focused = area.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused?.isConnected !== false) return;
    area.current?.querySelector<HTMLElement>(".cells [tabindex='0']")?.focus({ preventScroll: true });
  });
  return area;
}
