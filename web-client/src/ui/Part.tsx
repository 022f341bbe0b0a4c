import type { ComponentType } from "preact";
import type { Lazy } from "./useLoaded";
import { usePart } from "./useLoaded";

/** A small piece of a screen that few visits need. Nothing stands in for it while it is downloaded. */
export function Part<Props extends object>({ load, props }: { load: Lazy<ComponentType<Props>>; props: Props }) {
  const { value: Loaded } = usePart(load);
  return Loaded ? <Loaded {...props} /> : null;
}
