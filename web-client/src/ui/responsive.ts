import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/**
 * Container queries for browsers that have none. The element given this ref gets its size as the lengths
 * `--NAME-w` and `--NAME-h`, and in `data-NAME` the names of the `shapes` that hold.
 */
export function useMeasured(
  name: string,
  shapes: Record<string, (width: number, height: number) => boolean>,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = ({ width, height }: { width: number; height: number }) => {
      element.style.setProperty(`--${name}-w`, `${width}px`);
      element.style.setProperty(`--${name}-h`, `${height}px`);
      element.dataset[name] = Object.keys(shapes)
        .filter((shape) => shapes[shape]?.(width, height))
        .join(" ");
    };
    // An observer first reports after the focus has been given, and what has no size can't be scrolled to.
    measure({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(([entry]) => entry && measure(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return ref;
}
